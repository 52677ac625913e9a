import { and, eq, isNotNull, notInArray } from "drizzle-orm";
import { TokenSchema } from "../../../classroom/protocol/codes";
import { QUESTS_NAMESPACE } from "../protocol/quests";
import { loginOf, playerOf } from "../../../classroom/server/accounts/logins";
import { answerAsks, type Asker } from "../../../classroom/server/asks";
import { processes } from "../../../classroom/server/database/schema";
import { read, refuse, refusedBy } from "../../../classroom/server/refuse";
import { dismiss, serveNamespace } from "../../../classroom/server/sockets";
import { createThrottle } from "../../../classroom/server/throttle";
import { changeQuest, ownQuest, seatOf, type Hall } from "./hall";
import { questAsks } from "./play";
import { questSeats } from "./schema";

/** By account and not by address, which a whole class shares. */
const ASKS = { points: 100, duration: 10 };

/** Gives a seat to a socket, and sends away the one that held it before. */
async function arrive(hall: Hall, { room: id, device: by }: Asker, socket: string): Promise<object> {
  let before: string | null | undefined;
  const update = await changeQuest(hall, id, async ({ tx, play }) => {
    const [seat] = await tx.select().from(questSeats).where(seatOf(id, by));
    before = (seat ?? refuse("not-found")).socket;
    await tx.update(questSeats).set({ socket, process: hall.process }).where(seatOf(id, by));
    play({ type: "presence", by, isHere: true });
  });
  if (before) dismiss(hall, before, "replaced", [QUESTS_NAMESPACE]);
  return update;
}

/** Marks a member as away, unless a newer socket holds their seat by now. */
async function depart(hall: Hall, { room: id, device: by }: Asker, socket: string): Promise<void> {
  const stillHeld = and(seatOf(id, by), eq(questSeats.socket, socket));
  if ((await (await hall.db()).$count(questSeats, stillHeld)) === 0) return;
  await changeQuest(hall, id, async ({ tx, play }) => {
    const freed = await tx.update(questSeats).set({ socket: null, process: null }).where(stillHeld).returning();
    if (freed.length > 0) play({ type: "presence", by, isHere: false });
  });
}

/** Frees the seats of sockets that went unrecorded: those of a process that died, or that closed during an outage. */
export async function freeLostSeats(hall: Hall): Promise<void> {
  const db = await hall.db();
  const living = db.select({ id: processes.id }).from(processes);
  const held = (which: ReturnType<typeof and>) => db.select().from(questSeats).where(which);
  const orphans = await held(and(isNotNull(questSeats.process), notInArray(questSeats.process, living)));
  const { sockets } = hall.io.of(QUESTS_NAMESPACE);
  const closed = (await held(eq(questSeats.process, hall.process))).filter(({ socket }) => !sockets.has(socket ?? ""));
  for (const { quest, account, socket } of [...orphans, ...closed])
    await depart(hall, { room: quest, device: account }, socket ?? "").catch(refusedBy);
}

/** Serves each member's live connection to their quest. The sign-in cookie is its key, so a reload keeps the seat. */
export function serveSeats(hall: Hall): void {
  const throttle = createThrottle(ASKS);
  const asks = questAsks(hall);
  serveNamespace<Asker>(hall, QUESTS_NAMESPACE, {
    async admit({ handshake, request }) {
      const player = await playerOf(hall, request);
      await throttle(player.id);
      const { id } = await ownQuest(await hall.db(), read(TokenSchema, handshake.auth.quest), player.id);
      return { room: id, device: player.id };
    },
    welcome(socket, asker) {
      void socket.join([asker.room, loginOf(hall, socket.request) ?? asker.room]);
      answerAsks(hall, socket, { asker, asks, throttle: () => throttle(asker.device) });
      const arrival = arrive(hall, asker, socket.id);
      socket.once("disconnect", () => {
        hall.work(() => arrival.then(() => depart(hall, asker, socket.id))).catch(refusedBy);
      });
      return arrival;
    },
  });
}
