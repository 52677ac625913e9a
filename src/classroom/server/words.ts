import { builtInPack } from "../../../content/built-in";
import { createContent, type Content } from "../../../content/content";
import type { Pack } from "../../../content/schema/pack";
import { fill, inLanguage, type Values } from "../../../content/text";

let builtIn: { pack: Pack; content: Content } | undefined;

/** The built-in game, read once, when it is first needed. */
export function builtInGame(): { pack: Pack; content: Content } {
  const pack = builtIn?.pack ?? builtInPack();
  return (builtIn ??= { pack, content: createContent([pack]) });
}

/** One of the content's strings in a language. */
export function say({ strings }: Content, language: string, key: string, values: Values = {}): string {
  return fill(inLanguage(strings.get(key) ?? key, language), values);
}

/** Something made once for each built-in language, for a client that picks its own. */
export function inEveryLanguage<Worded>(word: (language: string) => Worded): Record<string, Worded> {
  return Object.fromEntries([...builtInGame().content.languages.keys()].map((tag) => [tag, word(tag)]));
}
