import { constants, copyFileSync, existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { CliCommand } from "./command";
import { DATA_FLAG, locationOf } from "./location";

/** `clean-air-trail backup`. */
export const backup: CliCommand = {
  usage: "[FILE] [--data DIR]",
  summary: "Writes a backup of the classroom, while it runs or not, and prints its path.",
  async run(args) {
    const { values, positionals } = parseArgs({ args, options: DATA_FLAG, allowPositionals: true });
    const [file, extra] = positionals;
    if (extra !== undefined) throw new Error("Name one file at most: clean-air-trail backup [FILE]");
    if (file !== undefined && existsSync(file)) throw new Error(`${file} is already there. Name a new file.`);

    const { backUpLocation } = await import("../classroom/server/database/commands");
    const { flush } = await import("../classroom/server/database/disk");
    const kept = await backUpLocation(locationOf(values.data));
    if (file === undefined) return console.log(kept);
    try {
      copyFileSync(kept, file, constants.COPYFILE_EXCL);
      await flush(file);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new Error(`${file} cannot be written (${code}). The backup is at ${kept}`, { cause: error });
    }
    rmSync(kept);
    console.log(resolve(file));
  },
};
