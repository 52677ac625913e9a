import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { DataLocation } from "../classroom/server/database/location";

/** `--data`, which `serve`, `backup` and `restore` share. */
export const DATA_FLAG = { data: { type: "string", default: "classroom-data" } } as const;

/** Where the classroom is kept, by `--data` and `DATABASE_URL`. */
export function locationOf(written: string): DataLocation {
  const data = resolve(written);
  const databaseUrl = process.env.DATABASE_URL || undefined;
  if (statSync(data, { throwIfNoEntry: false })?.isFile())
    throw new Error(`--data must be a folder, and ${data} is a file.`);
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new Error("DATABASE_URL must start with postgres://.");
  return { data, databaseUrl };
}
