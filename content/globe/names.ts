import type { Country } from "../schema/country";
import { byLanguage } from "../text";

/** The code of the country that each name belongs to. Names are in the form that {@link plain} gives. */
export type Gazetteer = ReadonlyMap<string, string>;

/** A guess may be in any of these, whatever the page's language. */
const LANGUAGES = ["en", "fr", "es"];
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** Codes that `Intl` names but that are not countries, such as Antarctica and the Canary Islands. */
const NOT_COUNTRIES = /^(AC|AQ|CP|CQ|DG|EA|EU|EZ|IC|QO|TA|UN|XA|XB|ZZ)$/;
/** Everyday names that `Intl` has replaced or never had. */
const EVERYDAY_NAMES = { Turkey: "TR", "Czech Republic": "CZ", "Ivory Coast": "CI", Swaziland: "SZ", Palestine: "PS" };

/** Words without case, accents or punctuation, with single spaces between them. */
export function plainWords(written: string): string {
  const bare = written.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

/** A name without case, accents, punctuation, spaces or a leading article. */
export function plain(written: string): string {
  return plainWords(written)
    .replace(/^(the|l|le|la|les|el|los|las) /, "")
    .replaceAll(" ", "");
}

/** All that a country of the content is called. */
export function namesOf({ name, aliases = [] }: Country): string[] {
  return [...Object.values(byLanguage(name)), ...aliases];
}

/** The names of every country on Earth, from the platform's own tables. */
export function worldGazetteer(): Gazetteer {
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    // A retired code, such as East Germany's, stands for today's country.
    (code) => !NOT_COUNTRIES.test(code) && new Intl.Locale(`und-${code}`).region === code,
  );
  const names = new Map(Object.entries(EVERYDAY_NAMES).map(([name, code]) => [plain(name), code]));
  for (const language of LANGUAGES) {
    const table = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
    for (const code of codes) {
      const name = table.of(code);
      // "Myanmar (Burma)" and "Congo - Kinshasa" go by their first part too.
      if (name) for (const form of [name, name.split(/ [-(]/)[0]]) names.set(plain(form), code);
    }
  }
  return names;
}

/** The world's names, with those that the content gives. */
export function gazetteerOf(countries: Iterable<Country>): Gazetteer {
  const own = [...countries].flatMap((country) => namesOf(country).map((name) => [plain(name), country.id] as const));
  return new Map([...worldGazetteer(), ...own]);
}
