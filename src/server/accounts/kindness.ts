import { refuse } from "../refuse";
import { isUnkind } from "../rooms/nicknames";

/** Rude in one language or as a name, but everyday words in a sentence: "con" is Spanish for "with". */
const EVERYDAY = /(?<!\p{L})(bites?|con|folle|gueule|hero[ií]na|martillo|negro|p[eé]dale|pis|tr[ií]o)(?!\p{L})/giu;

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
