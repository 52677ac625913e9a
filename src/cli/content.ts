import { parseArgs } from "node:util";
import { builtInPack } from "../../content/built-in";
import { BUILT_IN_ID, stackPacks } from "../../content/content";
import type { CliCommand } from "./command";
import { loadPacks } from "./files";

/** `clean-air-trail content`. */
export const content: CliCommand = {
  usage: "[--pack FILE]...",
  summary: "Prints all content, in every language, as one pack.",
  async run(args) {
    const { values } = parseArgs({ args, options: { pack: { type: "string", multiple: true } } });
    const packs = await loadPacks(values.pack);
    const id = packs.length === 0 ? BUILT_IN_ID : `${BUILT_IN_ID}-modded`;
    console.log(JSON.stringify({ ...stackPacks([builtInPack(), ...packs]), id }, null, 2));
  },
};
