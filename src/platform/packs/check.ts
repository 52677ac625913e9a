import { checkPack, PACK_LIMITS, type ParsedPack } from "../../../content/check/pack";
import type { Problem } from "../../../content/check/problem";
import { readShape } from "../../../content/check/shape";
import { createContent } from "../../../content/content";
import type { Pack } from "../../../content/schema/pack";
import { decodeText, doubtsAbout, type Decoding } from "../../files/decode";
import { shelfId } from "./naming";
import { keepPack, type StackedPack } from "./stack";
import { packAddresses } from "../address";
import { builtInBundles } from "../content";
import { fetchWhatIsMissed, layers, refreshPacks, shelf } from "./shelf";

/** What came of adding a pack. `doubts` says so if its words may have been misread. */
type AddedPack = ParsedPack & { doubts?: Problem[] };

function refuse(file: string, message: string): ParsedPack {
  return { pack: null, problems: [{ severity: "error", file, path: "", message }] };
}

/** The id to keep a pack under, or none if its text is not even the shape of one, which the checker will say. */
function idFor(text: string, file: string): string | undefined {
  let pack: Pack | null;
  try {
    pack = readShape(JSON.parse(text), file).pack;
  } catch {
    return undefined;
  }
  if (!pack) return undefined;
  const kept = layers.peek().filter(({ isHosted }) => !isHosted);
  const isSameAddress = (layer: StackedPack) => layer.file === file && packAddresses().includes(file);
  const fromHere = kept.find((layer) => isSameAddress(layer) && layer.id.split("--")[0] === pack.id.split("--")[0]);
  const packs = kept.flatMap((layer) => layer.pack ?? []);
  return fromHere?.id ?? shelfId(pack, packs, createContent(builtInBundles.peek()));
}

/** A new version of a kept pack takes the old one's place, so it is checked against what lies under that place. */
function packsUnder(id: string | undefined): Pack[] {
  const place = layers.peek().findIndex((layer) => !layer.isHosted && layer.id === id);
  const under = layers.peek().slice(0, place < 0 ? undefined : place);
  return under.flatMap(({ pack, state }) => (state === "on" && pack) || []);
}

/** Checks a pack against the built-in game and some packs over it. The shelf must have been read. */
export async function checkOver(under: readonly Pack[], source: unknown, file: string): Promise<ParsedPack> {
  const check = () => checkPack(source, file, [...builtInBundles.peek(), ...under]);
  const checked = check();
  return !checked.pack && (await fetchWhatIsMissed(checked.problems)) ? check() : checked;
}

async function add(blob: Blob, file: string, decode: typeof decodeText): Promise<AddedPack> {
  if (blob.size > PACK_LIMITS.characters)
    return refuse(file, `This file is over the limit of ${PACK_LIMITS.characters / 1e6} MB.`);
  const decodings = await decode(new Uint8Array(await blob.arrayBuffer()));
  if (decodings.length === 0) return refuse(file, "This is not a text file.");
  const [{ text }] = decodings;
  const id = idFor(text, file);
  const { pack: checked, problems } = await checkOver(packsUnder(id), text, file);
  const pack = checked && { ...checked, id: id ?? checked.id };
  if (pack) await shelf.change((before) => keepPack(before, pack, file)).then(() => refreshPacks());
  return { pack, problems, doubts: doubtsAbout(decodings, file) };
}

/** Checks a pack file. A sound one is kept and switched on; any other changes nothing. */
export function addFile(file: File): Promise<AddedPack> {
  return add(file, file.name, decodeText).catch(() => refuse(file.name, "This file could not be read."));
}

/** JSON on the web is UTF-8. */
async function decodeWebText(bytes: Uint8Array): Promise<Decoding[]> {
  try {
    return [{ encoding: "UTF-8", text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) }];
  } catch {
    throw new Error("a pack at a web address must be saved as UTF-8");
  }
}

/** Fetches a pack, with no cookie or referrer, and adds it like a file. If it cannot be had, a kept copy will do. */
export async function addAddress(address: string): Promise<ParsedPack> {
  try {
    const reply = await fetch(address, { credentials: "omit", referrerPolicy: "no-referrer" });
    if (!reply.ok) throw new Error(`its server answered ${reply.status}`);
    return await add(await reply.blob(), address, decodeWebText);
  } catch (error) {
    const isKept = shelf.value.peek().packs.some(({ file, on }) => on && file === address);
    return isKept
      ? { pack: null, problems: [] }
      : refuse(address, `It could not be downloaded: ${(error as Error).message}.`);
  }
}
