// Works out which files each part of the site needs with no network, by following its imports and the addresses in it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { siteFiles } from "./assets.mjs";
import { entryOf, reach, withImports } from "./chunks.mjs";

const CATALOGUE = "src/shell/catalogue.ts";

/** What reads a user's text file is as large as the whole game, so only the Workshop keeps it. */
const isDecoder = (source = "") => /node_modules\/(jschardet|iconv-lite)\//.test(source);

/** The pupil's screens open by `?room=`, but are kept like a mode, with the bundle of this name. */
const PUPIL = "mode-pupil";

/** A device that installs the app keeps the icons itself. Python is too large to take for somebody who may never use it. */
const NEVER_KEPT = /^assets\/(icon|sandbox-python)-/;

/** The name of each mode's part, by the source file that the catalogue loads for it. */
function modesOf({ inputs }) {
  const entries = readFileSync(CATALOGUE, "utf8").matchAll(/\[\s*"([\w-]+)",\s*\{[^]*?\bimport\("([^"]+)"\)/g);
  const ids = new Map([...entries].map(([, id, written]) => [written, id]));
  const loads = inputs[CATALOGUE].imports.filter(({ kind }) => kind === "dynamic-import");
  return new Map(
    loads.map(({ path, original }) => {
      if (!ids.has(original)) throw new Error(`${CATALOGUE} imports ${original} outside a mode's entry.`);
      return [path, `mode-${ids.get(original)}`];
    }),
  );
}

/** The `OfflineList` of src/platform/offline/list.ts. `page` holds the tags of index.html that name files. */
export function offlineList(site, { metafile, chunks, bundles, languages, page }) {
  const modes = modesOf(metafile);
  const worded = new Set(Object.values(bundles).flatMap(Object.values));
  const isOther = (address) => !chunks.has(address) && !worded.has(address) && !NEVER_KEPT.test(address);
  const others = siteFiles(site).filter(isOther);
  const textOf = (address) => (/\.(js|json)$/.test(address) ? readFileSync(join(site, address), "utf8") : "");
  const named = (text) =>
    (text.match(/assets\/[\w.-]+/g) ?? []).flatMap((name) =>
      others.filter((address) => address === name || address.startsWith(`${name}/`)),
    );

  const [boot, main] = ["src/boot.ts", "src/main.ts"].map((source) => entryOf(chunks, source));
  const first = withImports(chunks, boot, main);
  const isClassroom = (source) => source.startsWith("src/classroom/");
  const partOf = (source) => modes.get(source) ?? (isClassroom(source) ? PUPIL : "game");

  /** Only the first download leads to other parts. Whatever else a part imports is its own. */
  function filesOf(name, starts) {
    return reach(starts, (address) => {
      const { now = [], later = [] } = chunks.get(address) ?? {};
      const own = later.filter((next) => !first.has(address) || partOf(chunks.get(next).source) === name);
      const kept = own.filter((next) => name === "mode-workshop" || !isDecoder(chunks.get(next).source));
      return [...now, ...kept, ...named(textOf(address))];
    });
  }

  const game = filesOf("game", [boot, ...named(page)]);
  const names = ["game", PUPIL, ...modes.values()];
  return Object.fromEntries(
    names.map((name) => {
      const files = name === "game" ? [...game] : [...filesOf(name, [main])].filter((address) => !game.has(address));
      const code = files.map((address) => (first.has(address) ? "" : textOf(address))).join();
      const isLoaded = (bundle) => new RegExp(`[(,]\\s*"${bundle}"`).test(code);
      const isOwn = (bundle) => (bundle.startsWith("mode-") ? bundle === name || isLoaded(bundle) : name === "game");
      const own = Object.keys(bundles).filter(isOwn);
      // The Workshop edits the cards in every language at once.
      const shared = name === "mode-workshop" ? Object.values(bundles.game) : [];
      const words = languages.map((tag) => [tag, [...own.map((bundle) => bundles[bundle][tag]), ...shared]]);
      return [name, { files, words: Object.fromEntries(words) }];
    }),
  );
}

/** Every address that a built site keeps for the board game in one language, the page and the worker included. */
export function offlineGameFiles(site = "dist/web", language = "en") {
  const read = (address) => readFileSync(join(site, address), "utf8");
  const [list] = read("index.html").match(/assets\/offline-\w+\.json/);
  const { files, words } = JSON.parse(read(list)).game;
  return [
    "index.html",
    "sw.js",
    "host.json",
    "manifest.webmanifest",
    "licences.txt",
    list,
    ...files,
    ...words[language],
  ];
}
