import lists from "naughty-words";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { refuse } from "./refuse";

/** A name's words, without letter case or accents, so that "Zoé" and "zoe" are the same name. */
export function plainWords(name: string): string {
  const bare = name.normalize("NFKD").replace(/[\u0300-\u036f]|\p{DI}/gu, "");
  return (bare.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(" ");
}

const ENGLISH = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const OTHERS = ["fr", "fr-CA-u-sd-caqc", "es"].flatMap((language) => lists[language]).map(plainWords);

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
export function isRudeName(name: string): boolean {
  const rest = name
    .split(" ")
    .filter((word) => !REAL_NAMES.includes(plainWords(word)))
    .join(" ");
  const words = ` ${plainWords(rest).replace(/[\d ]+/g, " ")} `;
  return ENGLISH.hasMatch(rest) || OTHERS.some((word) => words.includes(` ${word} `));
}

/** The lists catch these, but in a sentence they are everyday words: "con" is Spanish for "with". */
const EVERYDAY_WORDS = [
  ...["bites?", "cockpit"],
  ...["asseoir", "assez", "en retard", "folle", "gueule", "pédale", "pis"],
  ...["an[aá]li[sz]\\p{L}+", "con", "cumpl\\p{L}+", "hero[ií]na", "martillo", "(humos?|polvos?) negros?", "tr[ií]o"],
];

const EVERYDAY = new RegExp(`(?<!\\p{L})(${EVERYDAY_WORDS.join("|")})(?!\\p{L})`, "giu");

/** Whether a title or a sentence is free of rude words. No list is whole. */
export function isPolite(words: string): boolean {
  return !isRudeName(words.replace(EVERYDAY, ""));
}

/** Refuses the first field that other children would read a rude word in, and names it. */
export function requirePolite(fields: Record<string, string>): void {
  for (const [detail, words] of Object.entries(fields)) if (!isPolite(words)) refuse("words-unkind", { detail });
}

/** Refuses a rude username, also one that is spelt out between dots or hyphens. */
export function requirePoliteUsername(username: string): void {
  const spellings = [username.replace(/[._-]+/g, " "), username.replace(/(?<=(?<!\p{L})\p{L})[._-]+/gu, "")];
  if (spellings.some(isRudeName)) refuse("words-unkind", { detail: "username" });
}
