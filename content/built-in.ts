import files from "content:files";
import { checkPack, type ParsedPack } from "./check/pack";
import { readShape } from "./check/shape";
import { formatProblems } from "./check/problem";
import { BUILT_IN_ID, createContent, stackPacks, type Content } from "./content";
import { currentPacks } from "./current-packs";
import type { Pack } from "./schema/pack";

/** One file of the built-in game, read as a pack. */
export interface Piece {
  path: string;
  pack: Pack;
}

/** Where a file stacks: an example pack over the game that it builds on, and translations over what they translate. */
const layerOf = ({ path, pack }: Piece): number => (pack.translations ? 2 : Number(path.startsWith("examples/")));

/** The files of the built-in game, each through the same schema as a mod, in the order that they stack. */
export function builtInPieces(): Piece[] {
  const pieces = Object.entries(files).map(([path, json]) => {
    const { pack, problems } = readShape({ format: 1, id: "built-in", ...json }, `content/${path}`);
    if (!pack) throw new Error(formatProblems(problems));
    return { path, pack };
  });
  return pieces.sort((a, b) => layerOf(a) - layerOf(b));
}

/** Every file's strings and translations as one pack, since each pack of them that is stacked copies all the game's text. */
function wordsIn(packs: readonly Pack[]): Pack {
  const translations: NonNullable<Pack["translations"]> = {};
  for (const [language, table] of packs.flatMap((pack) => Object.entries(pack.translations ?? {})))
    Object.assign((translations[language] ??= {}), table);
  return { format: 1, id: "words", strings: Object.assign({}, ...packs.map((pack) => pack.strings)), translations };
}

/** The built-in game as one pack, in every language. */
export function builtInPack(): Pack {
  const packs = builtInPieces().map(({ pack }) => pack);
  const wordless = packs.map((pack) => ({ ...pack, strings: undefined, translations: undefined }));
  return { ...stackPacks([...wordless, wordsIn(packs)]), id: BUILT_IN_ID };
}

/** The built-in game with checked packs stacked over it. */
export function loadContent(packs: readonly Pack[] = []): Content {
  const builtIn = builtInPack();
  return createContent([builtIn, ...currentPacks([builtIn], packs)]);
}

/**
 * Reads a pack from its JSON text, or from that text already parsed, and finds all that is wrong with it.
 * It is checked against the built-in game and any packs `below` it.
 */
export function parsePack(
  source: unknown,
  { file = "pack", below = [] }: { file?: string; below?: readonly Pack[] } = {},
): ParsedPack {
  return checkPack(source, file, [builtInPack(), ...below]);
}
