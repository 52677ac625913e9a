import { parseArgs } from "node:util";
import type { CliCommand } from "./command";
import { DATA_FLAG, locationOf } from "./location";

/** `clean-air-trail restore`. */
export const restore: CliCommand = {
  usage: "FILE [--data DIR]",
  summary: "Replaces the classroom with a backup, keeping a copy of what was there. Stop the server first.",
  async run(args) {
    const { values, positionals } = parseArgs({ args, options: DATA_FLAG, allowPositionals: true });
    if (positionals.length !== 1) throw new Error("Name the backup to restore: clean-air-trail restore FILE");
    const { restoreLocation } = await import("../classroom/server/database/commands");
    const { madeAt, before, repair } = await restoreLocation(locationOf(values.data), positionals[0]);
    if (repair) {
      const { describeRepair } = await import("../classroom/server/database/pglite/repair");
      console.log(`Restored what the database had lost. ${describeRepair(repair)}`);
      return console.log("To go back to the backup alone, and undo all that came after it, run restore again.");
    }
    console.log(`Restored the backup of ${new Date(madeAt).toISOString()}. Teachers will have to sign in again.`);
    if (before) console.log(`What was there before is kept at ${before}`);
  },
};
