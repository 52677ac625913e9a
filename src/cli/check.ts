import { parseArgs } from "node:util";
import { formatProblems } from "../../content/check/problem";
import type { CliCommand } from "./command";
import { parseFiles } from "./files";

/** `clean-air-trail check`. */
export const check: CliCommand = {
  usage: "FILE...",
  summary: "Validates packs, each stacked on those before it, and lists every problem.",
  async run(args) {
    const { positionals: files } = parseArgs({ args, allowPositionals: true });
    if (files.length === 0) throw new Error("Name at least one pack file: clean-air-trail check FILE...");
    (await parseFiles(files)).forEach(({ pack, problems }, index) => {
      if (problems.length > 0) console.error(formatProblems(problems));
      if (pack) console.log(`${files[index]}: ok`);
      else process.exitCode = 1;
    });
  },
};
