import { builtInPieces, type Piece } from "./built-in";
import { mapPackTexts, stackPacks } from "./content";
import type { Pack } from "./schema/pack";
import { inLanguage } from "./text";

/** Which bundle a content file travels in: the first pattern that its path matches. */
const BUNDLES: [RegExp, string][] = [
  [/^strings\/(game|minigame|world)\.json/, "phrases"],
  [/^(strings\/|languages\/|characters\.json).*/, "shell"],
  [/^models\/(cast|shelf)\/.*/, "$1"],
  [/^(models|regions)\/.*/, "scenery"],
  [/^examples\/.*#scenery$/, "more-scenery"],
  [/^sounds\/.*/, "sounds"],
  [/^minigames\/([^/]+)\/.*/, "minigame-$1"],
  [/^modes\/([^/]+)\/.*/, "mode-$1"],
  [/.+/, "game"],
];

/** Only the server words a problem of Code Quests, so those words travel in no bundle. */
const SERVER_ONLY = /^modes\/quests\/problems\//;

function bundleOf(path: string): string {
  const [pattern, name] = BUNDLES.find(([candidate]) => candidate.test(path)) ?? BUNDLES[0];
  return path.replace(pattern, name);
}

/** An example pack's rules travel with the game's. Its looks and sounds wait until a board may need them. */
function partsOf({ path, pack }: Piece): Piece[] {
  if (!path.startsWith("examples/")) return [{ path, pack }];
  const { models, regions, sounds, ...rules } = pack;
  return [
    { path, pack: rules },
    { path: `${path}#scenery`, pack: { format: 1, id: pack.id, models, regions, sounds } },
  ];
}

/** The built-in game cut into the bundles that a page fetches as it needs them, each in each language alone. */
export function createBundles(): { languages: string[]; bundles: Record<string, Record<string, Pack>> } {
  const pieces = builtInPieces()
    .filter(({ path }) => !SERVER_ONLY.test(path))
    .flatMap(partsOf);
  const languages = pieces.flatMap(({ pack }) => pack.languages ?? []).map(({ id }) => id);
  const translations = pieces.map(({ pack }): Pack => ({ format: 1, id: pack.id, translations: pack.translations }));
  const bundles = [...new Set(pieces.map(({ path }) => bundleOf(path)))].map((name) => {
    const own = pieces.filter(({ path }) => bundleOf(path) === name).map(({ pack }) => pack);
    const stacked = stackPacks([...own, ...translations]);
    const byLanguage = languages.map((id) => [id, mapPackTexts(stacked, (text) => inLanguage(text, id))]);
    return [name, Object.fromEntries(byLanguage)];
  });
  return { languages, bundles: Object.fromEntries(bundles) };
}
