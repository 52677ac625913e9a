import { readFileSync, statSync } from "node:fs";
import { builtInPack, parsePack } from "../../content/built-in";
import { PACK_LIMITS, type ParsedPack } from "../../content/check/pack";
import { formatProblems, type Problem } from "../../content/check/problem";
import { stackPacks } from "../../content/content";
import { currentPacks } from "../../content/current-packs";
import { IMPORTED_PREFIX } from "../../content/revisions";
import type { Pack } from "../../content/schema/pack";
import { BASE_LANGUAGE, inLanguage } from "../../content/text";
import { decodeText, doubtsAbout } from "../files/decode";
import { changesFrom } from "../workshop/import/changes";

const REASONS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "This file may not be read.",
};

/** A file's bytes. If it cannot be read, the error says why in plain words. */
export function readBytes(file: string): Uint8Array {
  try {
    if (statSync(file).size <= PACK_LIMITS.characters) return readFileSync(file);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(REASONS[code] ?? message, { cause: error });
  }
  throw new Error(`This file is over the limit of ${PACK_LIMITS.characters / 1e6} MB.`);
}

async function parseFile(file: string, below: readonly Pack[]): Promise<ParsedPack> {
  const decodings = await decodeText(readBytes(file));
  if (decodings.length === 0) throw new Error("This is not a text file.");
  const { pack, problems } = parsePack(decodings[0].text, { file, below });
  if (!pack) return { pack, problems };
  return { pack, problems: [...problems, ...doubtsAbout(decodings, file), ...replacementsIn(pack, below, file)] };
}

/** Says where a pack's imported cards take the place of other versions in the packs under it. */
function replacementsIn({ cards = [] }: Pack, below: readonly Pack[], file: string): Problem[] {
  const { replaced } = changesFrom(stackPacks(below).cards ?? [], cards);
  const imported = replaced.filter(({ card }) => card.id.startsWith(IMPORTED_PREFIX));
  const places = new Map(cards.map((card, index) => [card, index]));
  return imported.map(({ card }) => ({
    severity: "warning",
    file,
    path: `cards[${places.get(card)}]`,
    message: `"${inLanguage(card.text, BASE_LANGUAGE)}" replaces its version in an earlier pack.`,
  }));
}

/** Reads and checks pack files in order, each stacked on the sound ones before it. */
export async function parseFiles(files: readonly string[]): Promise<ParsedPack[]> {
  const below: Pack[] = [];
  const parsed: ParsedPack[] = [];
  for (const file of files) {
    try {
      const { pack, problems } = await parseFile(file, below);
      parsed.push({ pack, problems });
      if (pack) below.push(pack);
    } catch (error) {
      parsed.push({ pack: null, problems: [{ severity: "error", file, path: "", message: (error as Error).message }] });
    }
  }
  return parsed;
}

/** The packs of a `--pack` flag. Warnings go to standard error, and any error stops the command. */
export async function loadPacks(files: readonly string[] = []): Promise<Pack[]> {
  const parsed = await parseFiles(files);
  const report = formatProblems(parsed.flatMap(({ problems }) => problems));
  if (parsed.some(({ pack }) => !pack)) throw new Error(report);
  if (report) console.error(report);
  return currentPacks(
    [builtInPack()],
    parsed.flatMap(({ pack }) => pack ?? []),
  );
}
