/** A spelling, and the sound that it stands for. `S` is the sound of "sh", and `N` that of "ñ". */
type Rule = [spelling: RegExp, sound: string];

const CONSONANTS: Rule[] = [
  [/ph/g, "f"],
  [/chr/g, "kr"],
  [/s?ch|sh/g, "S"],
  [/c(?=[eiy])|z/g, "s"],
  [/[cq]/g, "k"],
  [/g(?=[eiy])/g, "j"],
  [/x/g, "ks"],
  [/h/g, ""],
  [/m(?=[bp])/g, "n"],
  [/y/g, "i"],
  [/w/g, "u"],
  [/(.)\1+/g, "$1"],
];

const ENGLISH: Rule[] = [
  [/^(you|yoo|yu|eu)/, "u"],
  [/igh|eye/g, "i"],
  [/c(?=e$)/, "s"],
  [/g(?=e$)/, "j"],
  [/a([^aeiouy])e(s?)$/, "ai$1$2"],
  [/(?<=[aeiouy][^aeiouy]+)e(?=s?$)/, ""],
  [/ee|ea(?!$)|ie$/g, "i"],
  [/oo|ew|ue$/g, "u"],
  [/a[uw]|oa/g, "o"],
  [/s[st]?i(?=a$)/, "sh"],
];

const FRENCH: Rule[] = [
  [/qu/g, "k"],
  [/gu(?=[ei])/g, "gh"],
  [/n?gn|n[iy](?=[aeo])/g, "N"],
  [/c(?=e)/g, "s"],
  [/g(?=e)/g, "j"],
  [/(?<=..)es?$|(?<=on|u|ni)[dtsx]$/, ""],
  [/e?au/g, "o"],
  [/ou/g, "u"],
  [/e(?=[nm][^aeiouynm])/g, "a"],
  [/[ae]i(?=n[^aeiouyn])/g, "i"],
  [/[ae]i/g, "e"],
];

const SPANISH: Rule[] = [
  [/qu(?=[ei])/g, "k"],
  [/gu(?=[ei])/g, "gh"],
  [/v/g, "b"],
  [/ll/g, "y"],
  [/m$/, "n"],
];

/** How a plain name sounds to a reader of English, of French and of Spanish. It is rough, and only for comparing. */
export function soundsOf(name: string): string[] {
  return [ENGLISH, FRENCH, SPANISH].map((rules) =>
    [...rules, ...CONSONANTS].reduce((sounds, [spelling, sound]) => sounds.replace(spelling, sound), name),
  );
}

const isVowel = (sound: string): boolean => "aeiou".includes(sound);

/** Consonants that a child may hear as each other. */
const ALIKE = ["td", "kg", "pb", "fv", "mn", "nN", "sS", "jS"];

const costToSkip = (sound: string): number => (isVowel(sound) ? 1 : 2);

function costToChange(from: string, to: string): number {
  if (from === to) return 0;
  if (isVowel(from) && isVowel(to)) return 1;
  return ALIKE.some((pair) => pair.includes(from) && pair.includes(to)) ? 2 : 3;
}

/** How unlike two runs of sounds are. Children guess at vowels, which count least, but hear how a name begins. */
export function soundsApart(typed: string, name: string): number {
  if (costToChange(typed[0], name[0]) > 1) return Infinity;
  let row = [0];
  for (const sound of name) row.push(row[row.length - 1] + costToSkip(sound));
  for (const heard of typed) {
    const above = row;
    row = [above[0] + costToSkip(heard)];
    [...name].forEach((sound, at) =>
      row.push(
        Math.min(
          above[at] + costToChange(heard, sound),
          above[at + 1] + costToSkip(heard),
          row[at] + costToSkip(sound),
        ),
      ),
    );
  }
  return row[name.length];
}
