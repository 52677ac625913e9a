import { and, asc, eq } from "drizzle-orm";
import type { Result } from "../protocol/pond";
import type { Sheet } from "../../../files/spreadsheet";
import type { Db } from "../../../classroom/server/database/db";
import { devicesIn } from "../../../classroom/server/rooms/devices";
import { pondEvents, type LogRow } from "./schema";

/** The export's columns. They are the same in every language, so that one script reads any room's. */
const COLUMNS = [
  "time",
  "match",
  "mode",
  "nickname",
  "role",
  "edge",
  "event",
  "verb",
  "item",
  "outcome",
  "points",
  "score",
] as const;

/** One line of the export. It holds no id of any kind. */
export type ExportRow = Record<(typeof COLUMNS)[number], string | number | null>;

async function rowsOf(db: Db, room: string, event?: LogRow["event"]) {
  const names = new Map((await devicesIn(db, room)).map(({ id, pupils }) => [id, pupils[0].nickname]));
  const rows = await db
    .select()
    .from(pondEvents)
    .where(and(eq(pondEvents.room, room), event && eq(pondEvents.event, event)))
    .orderBy(asc(pondEvents.at), asc(pondEvents.serial));
  return rows.map((row) => ({ ...row, nickname: names.get(row.device ?? "") ?? null }));
}

/** A room's whole log, oldest first. */
export async function entriesOf(db: Db, room: string): Promise<ExportRow[]> {
  return (await rowsOf(db, room)).map(
    ({ at, match, mode, nickname, seat, event, verb, item, outcome, points, score }) => ({
      ...{ time: new Date(at).toISOString(), match, mode, nickname },
      role: seat === "conductor" ? seat : nickname === null ? "robot" : "hippo",
      edge: seat === "conductor" ? null : seat,
      ...{ event, verb, item, outcome, points, score },
    }),
  );
}

/** A log as a table. */
export function sheetOf(entries: readonly ExportRow[]): Sheet {
  return [[...COLUMNS], ...entries.map((entry) => COLUMNS.map((column) => entry[column] ?? ""))];
}

/** The final scores of each of a room's matches. */
export async function resultsOf(db: Db, room: string): Promise<Result[]> {
  const rows = await rowsOf(db, room, "result");
  return rows.map(({ match, mode, seat, nickname, score }) => ({ match, mode, edge: seat, nickname, score }) as Result);
}
