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
  [/^modes\/[^/]+\/(teacher|pupil)\.json/, "mode-$1"],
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

/** The rules deal and mark a card without its words, which are most of the game's bytes. */
function withBlankCards(pack: Pack): Pack {
  const cards = pack.cards?.map((card) => ({
    ...card,
    text: "",
    answers: card.answers.map(({ correct }) => ({ text: "", correct })),
    source: undefined,
    credit: undefined,
  }));
  return { ...pack, cards };
}

/** The built-in game cut into the bundles that a page fetches as it needs them, each in each language alone. */
export function createBundles(): { languages: string[]; bundles: Record<string, Record<string, Pack>> } {
  const pieces = builtInPieces()
    .filter(({ path }) => !SERVER_ONLY.test(path))
    .flatMap(partsOf);
  const languages = pieces.flatMap(({ pack }) => pack.languages ?? []).map(({ id }) => id);
  const translations = pieces.map(({ pack }): Pack => ({ format: 1, id: pack.id, translations: pack.translations }));
  const stacks = new Map<string, Pack>();
  for (const name of new Set(pieces.map(({ path }) => bundleOf(path)))) {
    const own = pieces.filter(({ path }) => bundleOf(path) === name).map(({ pack }) => pack);
    const stacked = stackPacks([...own, ...translations]);
    stacks.set(name, stacked);
    if (name === "game") stacks.set("first-roll", withBlankCards(stacked));
  }
  const bundles = [...stacks].map(([name, stacked]) => {
    const byLanguage = languages.map((id) => [id, mapPackTexts(stacked, (text) => inLanguage(text, id))]);
    return [name, Object.fromEntries(byLanguage)];
  });
  return { languages, bundles: Object.fromEntries(bundles) };
}
