import { refuse } from "../refuse";
import { isUnkind } from "../rooms/nicknames";

/** The lists catch these, but in a sentence they are everyday words: "con" is Spanish for "with". */
const EVERYDAY_WORDS = [
  ...["bites?", "cockpit"],
  ...["asseoir", "assez", "en retard", "folle", "gueule", "pédale", "pis"],
  ...["an[aá]li[sz]\\p{L}+", "con", "cumpl\\p{L}+", "hero[ií]na", "martillo", "(humos?|polvos?) negros?", "tr[ií]o"],
];

const EVERYDAY = new RegExp(`(?<!\\p{L})(${EVERYDAY_WORDS.join("|")})(?!\\p{L})`, "giu");

/** Whether a title or a sentence is free of rude words. No list is whole. */
export function isKind(words: string): boolean {
  return !isUnkind(words.replace(EVERYDAY, ""));
}

/** Refuses the first field that other children would read a rude word in, and names it. */
export function requireKind(fields: Record<string, string>): void {
  for (const [detail, words] of Object.entries(fields)) if (!isKind(words)) refuse("words-unkind", { detail });
}

/** Refuses a rude username, also one that is spelt out between dots or hyphens. */
export function requireKindUsername(username: string): void {
  const spellings = [username.replace(/[._-]+/g, " "), username.replace(/(?<=(?<!\p{L})\p{L})[._-]+/gu, "")];
  if (spellings.some(isUnkind)) refuse("words-unkind", { detail: "username" });
}
