import { batch, effect, signal } from "@preact/signals";
import type { World } from "../../../../../components/world";
import type { Adjustment, Move } from "../../../../../systems/commands";
import { promptOf } from "../../../../../systems/rules/prompt";
import { fightOf, playersOf } from "../../../../../systems/standing";
import type { BoardView } from "../../../../../systems/board/board-view";
import { outlookOf } from "./outlook";
import { createPace, until, type Pace } from "./pace";
import { needsBoard, present } from "./presenter";
import type { Referee } from "./referee";
import { catchUp, createTable, showPlayer, type Table } from "./table";

/** Where a game is played, as far as its screens need to know: on this device's own account, or in a class. */
export interface Venue {
  /** The key of the string on the button that leads out. */
  exitLabel: string;
  /** The key of the string that says whether the game is being kept. */
  keptLabel(): string;
  isDifficultyFixed?: boolean;
  /** Leaves a game that is not over. */
  leave(): unknown;
  /** Is done with the game for good, and leads out or to another one. */
  close(wantsAnother: boolean): unknown;
  /** Opens the game afresh from where it is kept. */
  reopen(): void;
}

/** A game on this screen: it offers prompts, hands the answers to a referee, and plays what came of them. */
export interface Session {
  world: World;
  venue: Venue;
  table: Table;
  pace: Pace;
  /** Begins play once the board is drawn, and gives the function that ends it. */
  start(view: BoardView): () => void;
  /** Answers the open prompt. It settles when the next one is up. */
  send(move: Move): Promise<void>;
  adjust(seat: number, adjustment: Adjustment): void;
}

/** A session for a referee's game. */
export function createSession(referee: Referee, venue: Venue): Session {
  const { world } = referee;
  const table = createTable(world, referee.isHere);
  const pace = createPace();
  const isBusy = signal(true);
  let serial = 0;

  async function offerPrompt(): Promise<void> {
    catchUp(table, world);
    const prompt = promptOf(world);
    if (prompt && !referee.isWaitingHere()) return void (table.open.value = null);
    await pace.calmDown();
    batch(() => {
      isBusy.value = pace.isHurried.value = false;
      table.bossPose.value = undefined;
      table.open.value = prompt && { serial: ++serial, prompt, fight: fightOf(world), outlook: outlookOf(world) };
      table.isOver.value = prompt === null;
    });
  }

  async function run(view: BoardView): Promise<void> {
    while (!pace.isStopped.value) {
      await offerPrompt();
      let happening = await referee.next(pace);
      for (; happening === "same"; happening = await referee.next(pace)) catchUp(table, world);
      if (pace.isStopped.value) return;
      isBusy.value = true;
      if (happening === "jump" || needsBoard(happening)) table.open.value = null;
      if (happening === "jump") view.sync();
      else await present({ table, view, pace }, happening);
    }
  }

  return {
    world,
    venue,
    table,
    pace,
    start(view) {
      const unlinks = [
        effect(() => view.hurry(pace.isHurried.value)),
        effect(() => view.setPaused(pace.isStill.value || table.isOver.value)),
      ];
      void run(view);
      return () => {
        pace.isStopped.value = true;
        for (const unlink of unlinks) unlink();
      };
    },
    async send(move) {
      if (isBusy.value) return;
      isBusy.value = true;
      referee.move({ ...move, seat: table.seat.value });
      await until(() => !isBusy.value || pace.isStopped.value);
    },
    adjust(seat, adjustment) {
      if (pace.isStopped.value) return;
      referee.adjust({ ...adjustment, seat });
      const { pick, level, earlyReader } = playersOf(world)[seat];
      showPlayer(table, seat, { pick, level, earlyReader });
    },
  };
}
