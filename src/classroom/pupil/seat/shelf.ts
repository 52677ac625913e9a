import type { Pack } from "../../../../content/schema/pack";
import { storage } from "../../../platform/storage";
import { readSeat, SEAT_FORMAT, sealSeat, type KeptSeat } from "../../../save/seat";

const SEATS = "class-seat:";
const PACKS = "class-packs:";

/** A seat of which nothing is known but its key. */
export function blankSeat(code: string, token: string): KeptSeat {
  return { code, token, seen: null, language: null, game: null };
}

/** Forgets a seat, with its game and its packs. */
export async function forgetSeat(token: string): Promise<void> {
  await Promise.all([storage.remove(SEATS + token), storage.remove(PACKS + token)]);
}

/** The seats that children have taken on this device, newest room first. Those of rooms that are past keeping go. */
export async function listSeats(): Promise<KeptSeat[]> {
  const stored = await Promise.all((await storage.keys(SEATS)).map((key) => storage.get(key)));
  const seats = stored.map(readSeat).filter((seat) => typeof seat === "object");
  const old = seats.filter(({ seen }) => seen && seen.room.deletesAt < Date.now());
  await Promise.all(old.map(({ token }) => forgetSeat(token)));
  const openedAt = ({ seen }: KeptSeat) => seen?.room.openedAt ?? 0;
  return seats.filter((seat) => !old.includes(seat)).sort((a, b) => openedAt(b) - openedAt(a));
}

/** A seat as it is stored now, and the way to store it again. A value that cannot be read is left as it is. */
export async function openSeat(known: KeptSeat): Promise<{ seat: KeptSeat; write(seat: KeptSeat): Promise<unknown> }> {
  const stored = await storage.get(SEATS + known.token);
  const found = stored === null ? known : readSeat(stored);
  if (typeof found === "string") return { seat: known, write: async () => {} };
  let writing: Promise<unknown> = Promise.resolve();
  const write = (seat: KeptSeat) => (writing = writing.then(() => storage.set(SEATS + seat.token, sealSeat(seat))));
  return { seat: found, write };
}

/** Keeps a room's packs apart from the device's own, for a reload that cannot reach the server. */
export async function keepPacks(token: string, packs: Pack[]): Promise<void> {
  await storage.set(PACKS + token, { format: SEAT_FORMAT, packs });
}

/** What {@link keepPacks} kept, or null. */
export async function keptPacks(token: string): Promise<Pack[] | null> {
  const { format, packs } = ((await storage.get(PACKS + token)) ?? {}) as { format?: number; packs?: Pack[] };
  return format === SEAT_FORMAT && Array.isArray(packs) ? packs : null;
}

/** The seat that this tab was in before a reload. The tab's history holds it, which works where storage is denied. */
export function seatOfTab(code: string): KeptSeat | null {
  const held = history.state?.seat;
  return held?.code === code ? blankSeat(code, held.token) : null;
}

/** Which game a seat's room is for. After a reload only the tab's history knows. */
export function kindOf({ seen, token }: KeptSeat): string | undefined {
  const held = history.state?.seat;
  return seen?.room.kind ?? (held?.token === token ? held.kind : undefined);
}

/** Makes a seat this tab's, or with null gives it up. */
export function holdInTab(seat: KeptSeat | null): void {
  try {
    history.replaceState(seat && { seat: { code: seat.code, token: seat.token, kind: kindOf(seat) } }, "");
  } catch {
    // A sandboxed frame may not touch its history. A reload then asks who is playing.
  }
}
