import { batch, signal, type Signal } from "@preact/signals";
import type { Command } from "../../../../../systems/commands";
import type { DeviceGame, KeptSeat } from "../../../../classroom/pupil/seat/format";
import type { Snapshot } from "../../../../save/snapshot";
import { currentGame, type SeatState } from "../../protocol/seat";
import { LIMITS } from "../../../../net/limits";
import type { LiveServer } from "../../../../classroom/protocol/live";
import type { Reply } from "../../../../net/refusals";
import { openLink, type Link } from "../../../../classroom/pupil/seat/link";
import { newsBetween, type News } from "../../../../classroom/pupil/seat/news";
import { acknowledge, copyOf, follows } from "./queue";

/** A device's place in a class: its connection, what it keeps, and the moves that it still owes the server. */
export interface Place extends Link {
  kept: Signal<KeptSeat>;
  /** Goes up whenever the game on show must be opened afresh from {@link Place.kept}. */
  deals: Signal<number>;
  /** What the teacher has done that the pupils have not read yet. */
  news: Signal<News[]>;
  keep(change: Partial<KeptSeat>): Promise<unknown>;
  /** Stores a command of a device game with the snapshot that it led to, and hands it in when it can. */
  record(command: Command, snapshot: Snapshot): Promise<unknown>;
  /** Settles once the server has every recorded command, or will not take them. */
  handIn(): Promise<void>;
  /** Hands in the game, and leaves it for good. It waits for the network. */
  leave(game: string): Promise<Reply>;
}

/** Takes a seat. `write` stores it after every change. */
export function takePlace(server: LiveServer, seat: KeptSeat, write: (seat: KeptSeat) => Promise<unknown>): Place {
  const kept = signal(seat);
  const deals = signal(0);
  const news = signal<News[]>([]);
  const link = openLink(server, seat.token, follow);
  let sending = Promise.resolve();

  const keep = (change: Partial<KeptSeat>) => write((kept.value = { ...kept.peek(), ...change }));

  function deal(game: DeviceGame | null): void {
    if (!game && !kept.value.game) return;
    batch(() => {
      void keep({ game });
      deals.value++;
    });
  }

  function follow(state: SeatState, isWhole: boolean): void {
    const { room, device } = state;
    const { seen, game } = kept.value;
    if (seen?.room !== room || seen.device !== device) {
      if (seen) news.value = [...news.value, ...newsBetween(seen.device, device)];
      void keep({ seen: { room, device } });
    }
    const view = currentGame(state);
    // Between connections the device is ahead of any view of its own game. The server checks what is sent twice.
    if ((isWhole || game?.id !== view?.id) && !(view && follows(game, view))) deal(copyOf(view));
    if (kept.value.game?.queue.length) void handIn();
  }

  async function drain(): Promise<void> {
    for (let { game } = kept.value; game?.queue.length; { game } = kept.value) {
      const [dealt, commands] = [deals.value, game.queue.slice(0, LIMITS.commandsPerReport)];
      const reply = await link.ask("report", { game: game.id, from: game.from, commands });
      const now = kept.value.game;
      if (!now || dealt !== deals.value) continue;
      if (reply.ok) void keep({ game: acknowledge(now, reply.commands) });
      else if (reply.refusal === "diverged") deal(copyOf(link.state.value && currentGame(link.state.value)));
      else if (!(await link.mayRetry(reply))) return;
    }
  }

  const handIn = () => (sending = sending.then(drain));

  async function record(command: Command, snapshot: Snapshot): Promise<void> {
    const { game } = kept.value;
    if (!game) return;
    await keep({ game: { ...game, snapshot, queue: [...game.queue, command] } });
    void handIn();
  }

  async function leave(game: string): Promise<Reply> {
    await handIn();
    const reply = await link.ask("leave", { game });
    return !reply.ok && (await link.mayRetry(reply)) ? leave(game) : reply;
  }

  return { ...link, kept, deals, news, keep, record, handIn, leave };
}
