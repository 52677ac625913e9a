import type { GameEvent } from "../../../components/event";
import type { BoardScene, EventOf } from "../board";
import { glideCamera, isCameraAway } from "../parts/follow-camera";
import { showAirChange, showCleaning, showShortcut } from "./map-changes";
import {
  showAnswer,
  showBossEnd,
  showBossStart,
  showCrate,
  showCupChange,
  showFinish,
  showGate,
  showLuck,
  showSprites,
  showTurn,
  showWeather,
} from "./moments";
import { showStep } from "./step";

/** How the board plays one kind of event. */
interface Show<Event> {
  play?(board: BoardScene, event: Event): Promise<void> | void;
  /** The event is not displayed as its show begins, but when the show says, or else once it has been played. */
  displaysLater?: true;
  /** A camera that is away stays there, because this sends it on or comes between two events that do. */
  keepsCamera?: true;
}

const SHOWS: { [Type in GameEvent["type"]]?: Show<EventOf<Type>> } = {
  "turn-started": { play: showTurn, displaysLater: true },
  stepped: { play: showStep },
  "cup-changed": { play: showCupChange, displaysLater: true },
  "stars-changed": { keepsCamera: true },
  answered: { play: showAnswer },
  immune: { play: showLuck },
  "shield-gained": { play: showLuck },
  "shield-spent": { play: showLuck },
  "shelter-left": { play: showLuck },
  "gate-reached": { play: showGate },
  "sprites-resolved": { play: showSprites },
  "solution-picked": { play: showCrate },
  "spot-cleaned": { play: showCleaning, displaysLater: true, keepsCamera: true },
  "air-changed": { play: showAirChange, displaysLater: true, keepsCamera: true },
  "shortcut-opened": { play: showShortcut, displaysLater: true, keepsCamera: true },
  "weather-changed": { play: showWeather },
  "boss-started": { play: showBossStart },
  "boss-ended": { play: showBossEnd },
  finished: { play: showFinish },
};

/** Plays one event on the board, and settles when the next may follow. */
export async function showEvent(board: BoardScene, event: GameEvent): Promise<void> {
  const show: Show<GameEvent> = SHOWS[event.type] ?? {};
  board.playing++;
  try {
    if (isCameraAway(board) && !show.keepsCamera) await glideCamera(board);
    if (!show.displaysLater) board.display(event);
    await show.play?.(board, event);
  } finally {
    board.playing--;
    board.wake();
  }
}
