import { randomInt } from "node:crypto";
import lists from "naughty-words";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { createRandom, shuffled } from "../../../../components/random";
import { refuse } from "../refuse";
import { builtInGame, say } from "../words";

/** A name's words, without letter case or accents, so that "Zoé" and "zoe" are the same name. */
function plain(name: string): string {
  const bare = name.normalize("NFKD").replace(/[\u0300-\u036f]|\p{DI}/gu, "");
  return (bare.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(" ");
}

const ENGLISH = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const OTHERS = ["fr", "fr-CA-u-sd-caqc", "es"].flatMap((language) => lists[language]).map(plain);

/** The lists catch these, but they are what real children are called. */
const REAL_NAMES = [
  "analia",
  "analisa",
  "analise",
  "analy",
  "concha",
  "criss",
  "dickson",
  "dickinson",
  "harshit",
  "kshitij",
];

/** Whether a name holds a rude word of English, French or Spanish. No list is whole, so the teacher can still rename. */
export function isUnkind(name: string): boolean {
  const rest = name
    .split(" ")
    .filter((word) => !REAL_NAMES.includes(plain(word)))
    .join(" ");
  const words = ` ${plain(rest).replace(/[\d ]+/g, " ")} `;
  return ENGLISH.hasMatch(rest) || OTHERS.some((word) => words.includes(` ${word} `));
}

const everyName = new Map<string, string[]>();

/** Every nickname that can be drawn in a language: each kind quality with each animal. */
export function nicknamesIn(tag: string): string[] {
  const { content } = builtInGame();
  const language = [tag, tag.split("-")[0]].find((id) => content.languages.has(id)) ?? "en";
  const listed = (key: string) => say(content, language, key).split(", ");
  const names =
    everyName.get(language) ??
    listed("nickname.qualities").flatMap((quality) =>
      listed("nickname.animals").map((animal) => say(content, language, "nickname.pattern", { quality, animal })),
    );
  everyName.set(language, names);
  return names;
}

/** The nickname that was typed if nobody has it, or with none typed a drawn one that nobody has. */
export function freeNickname(language: string, taken: readonly string[], typed?: string | null): string {
  const used = new Set(taken.map(plain));
  if (typed) return used.has(plain(typed)) ? refuse("nickname-taken") : typed;
  const names = shuffled(createRandom(randomInt(2 ** 32)), nicknamesIn(language));
  return names.find((name) => !used.has(plain(name))) ?? refuse("room-full");
}
