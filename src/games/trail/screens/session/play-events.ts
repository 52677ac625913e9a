import type { GameEvent } from "../../../../../components/event";
import type { BoardView } from "../../../../../systems/board/board-view";
import { afterEvent } from "../../../../../systems/board/displayed";
import { announce, reducedMotion, sound } from "../../../../platform";
import type { GameSession } from "./game-session";
import { narrate, type Narration } from "./narration";

const TUMBLE_MS = 900;
const BOSS_REACTION_MS = 900;
const TOAST_MS = 3600;
const TOASTS_SHOWN = 2;

/** Events that happen on a card. A command that causes only these leaves the card up. */
const ON_CARD: readonly GameEvent["type"][] = [
  "answered",
  "boss-ended",
  "card-drawn",
  "level-changed",
  "sensor-used",
  "shield-gained",
  "stars-changed",
];

/** Whether some events have to be seen on the board, with no card in the way. */
export function needsBoard(events: readonly GameEvent[]): boolean {
  return events.some(({ type }) => !ON_CARD.includes(type));
}

const SOUNDS: Partial<Record<GameEvent["type"], string>> = {
  rolled: "die",
  "card-drawn": "card",
  "boss-started": "boss",
  "sensor-used": "sensor",
  "shield-gained": "juice",
  "shield-spent": "shield",
  immune: "shield",
  "solution-picked": "star",
  finished: "star",
};

function soundOf(event: GameEvent): string | undefined {
  if (event.type === "boss-ended") return event.won ? "boss-win" : "boss-lose";
  if (event.type !== "answered") return SOUNDS[event.type];
  const isFight = event.occasion === "boss" || event.occasion === "rematch";
  return !event.correct ? "wrong" : isFight ? "boss-hit" : "right";
}

function say({ toasts }: GameSession, { text, icon, tone = "plain" }: Narration, name?: string): void {
  announce(text);
  if (!icon) return;
  const toast = { serial: (toasts.value.at(-1)?.serial ?? 0) + 1, text, name, icon, tone };
  toasts.value = [...toasts.value.filter((other) => other.text !== text), toast].slice(-TOASTS_SHOWN);
  setTimeout(() => (toasts.value = toasts.value.filter((other) => other !== toast)), TOAST_MS);
}

/** The part of an event that happens in the page rather than on the board. */
async function playInPage(session: GameSession, view: BoardView, event: GameEvent): Promise<void> {
  const { playback } = session;
  const isLively = !reducedMotion.value && !playback.isHurried.value;
  if (event.type === "rolled") {
    const tumbleMs = isLively ? TUMBLE_MS : 0;
    session.die.value = { value: event.value, throws: session.die.value.throws + 1, tumbleMs };
    await playback.wait(tumbleMs);
    sound.play("die-land");
  }
  if (event.type === "cup-changed" && event.change !== 0) {
    const lungs = document.querySelector(".cup .lungs")?.getBoundingClientRect();
    const mouth = lungs && { x: lungs.left + lungs.width / 2, y: lungs.top + lungs.height * 0.08 };
    if (isLively && mouth) await view.flyPompoms(event.space, mouth, event.change);
    sound.play(event.change > 0 ? "pompom-in" : "pompom-out");
  }
  if (event.type === "answered" && session.open.value?.fight) {
    session.bossPose.value = event.correct ? "hit" : "gloat";
    await playback.wait(BOSS_REACTION_MS);
  }
}

/** Plays a command's events in order: on the board, in the page, in sound and in words. */
export async function playEvents(session: GameSession, view: BoardView, events: readonly GameEvent[]): Promise<void> {
  const { displayed, playback } = session;
  const isCardUp = session.open.value !== null;
  for (const [index, event] of events.entries()) {
    await playback.wait(0);
    if (playback.isStopped.value) return;
    const effect = soundOf(event);
    const line = narrate(session, event, events[index + 1]);
    // These are told once they have been seen; everything else is told as it starts.
    const isToldAfter = ["rolled", "air-changed", "stepped"].includes(event.type);
    const name = "seat" in event ? displayed.value.players[event.seat].name : undefined;
    if (effect) sound.play(effect);
    if (line && !isToldAfter) say(session, line, name);
    const onBoard = view.play(event);
    await playInPage(session, view, event);
    if (!isCardUp) await onBoard;
    // The board displays most events sooner, at the moment that suits its show.
    displayed.value = afterEvent(displayed.value, event);
    if (line && isToldAfter) say(session, line, name);
  }
}
