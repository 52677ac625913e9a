import { batch, effect, signal } from "@preact/signals";
import type { BoardView } from "../../../../../systems/board/board-view";
import { displayedOf, withPlayer } from "../../../../../systems/board/displayed";
import { promptOf } from "../../../../../systems/rules/prompt";
import { fightOf, playersOf } from "../../../../../systems/standing";
import { until } from "../../../../net/until";
import { cardOutcomeOf } from "./card-outcome";
import type { GameSession, OpenPrompt, PlayContext } from "./game-session";
import { needsBoard, playEvents } from "./play-events";
import { createPlayback } from "./playback";
import type { Referee } from "./referee";

/** A session for a referee's game. */
export function createGameSession(referee: Referee, context: PlayContext): GameSession {
  const { world, isHere } = referee;
  const playback = createPlayback();
  const displayed = signal(displayedOf(world));
  const open = signal<OpenPrompt | null>(null);
  const isBusy = signal(true);
  const catchUp = () => void (displayed.value = displayedOf(world, displayed.peek().seat));
  let serial = 0;

  async function offerPrompt(): Promise<void> {
    catchUp();
    const prompt = promptOf(world);
    if (prompt && !referee.isWaitingHere()) return void (open.value = null);
    await playback.calmDown();
    batch(() => {
      isBusy.value = playback.isHurried.value = false;
      session.bossPose.value = undefined;
      open.value = prompt && { serial: ++serial, prompt, fight: fightOf(world), outcome: cardOutcomeOf(world) };
      session.isOver.value = prompt === null;
    });
  }

  async function run(view: BoardView): Promise<void> {
    while (!playback.isStopped.value) {
      await offerPrompt();
      let happening = await referee.next(playback);
      for (; happening === "same"; happening = await referee.next(playback)) catchUp();
      if (playback.isStopped.value) return;
      isBusy.value = true;
      if (happening === "jump" || needsBoard(happening)) open.value = null;
      if (happening === "jump") {
        catchUp();
        view.jump();
      } else await playEvents(session, view, happening);
    }
  }

  const session: GameSession = {
    ...{ world, context, playback, displayed, open, isHere },
    die: signal({ value: 5, throws: 0, tumbleMs: 0 }),
    bossPose: signal(undefined),
    toasts: signal([]),
    isMapOpen: signal(false),
    isOver: signal(false),
    start(view) {
      const unlinks = [
        effect(() => view.hurry(playback.isHurried.value)),
        effect(() => view.setCovered(session.isMapOpen.value)),
        effect(() => view.setPaused(playback.isStill.value || session.isOver.value)),
      ];
      void run(view);
      return () => {
        playback.isStopped.value = true;
        for (const unlink of unlinks) unlink();
      };
    },
    async send(move) {
      if (isBusy.value) return;
      isBusy.value = true;
      referee.move({ ...move, seat: displayed.value.seat });
      await until(() => !isBusy.value || playback.isStopped.value);
    },
    adjust(seat, adjustment) {
      if (playback.isStopped.value) return;
      referee.adjust({ ...adjustment, seat });
      const { pick, level, earlyReader } = playersOf(world)[seat];
      displayed.value = withPlayer(displayed.value, seat, { pick, level, earlyReader });
    },
  };
  return session;
}
