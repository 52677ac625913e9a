import { distance } from "fastest-levenshtein";
import { LOOKALIKES } from "./lookalikes";
import { plain, type Gazetteer } from "./names";
import { OTHER_PLACES } from "./other-places";
import { soundsApart, soundsOf } from "./sounds";

/** What some typing is taken for. `elsewhere` is a real place that is no country, and `unclear` is near to several. */
export type Meaning = { type: "country"; country: string } | { type: "elsewhere" | "unclear" | "unknown" };

/** A plain name with its sounds, and its country unless it is another kind of place. */
interface Entry {
  name: string;
  sounds: string[];
  country: string | null;
}

/** A shorter name is a set of initials, which is spelled out and not said. */
const SHORTEST_BY_SOUND = 4;

/** A shorter name has too many neighbours to forgive a slip of the fingers. */
const SHORTEST_WITH_SLIP = 5;

/** What a slip counts for, beside {@link soundsApart}. */
const SLIP = 1.5;

/** How far from a name's sounds a spelling may be. */
const leewayOf = ({ length }: string): number => (length >= 11 ? 3 : length >= 8 ? 2 : length >= 4 ? 1 : 0);

/** Whether one letter after the first is wrong, missing or extra, or has changed places with the next. */
function isOneSlip(typed: string, name: string): boolean {
  if (name.length < SHORTEST_WITH_SLIP || typed[0] !== name[0]) return false;
  const at = [...typed].findIndex((letter, place) => letter !== name[place]);
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return swapped === name || distance(typed, name) === 1;
}

/** How far a guess is from a name, in the language that brings them nearest. It is infinite if too far to be that name. */
function gapBetween(typed: Entry, { name, sounds }: Entry): number {
  if (name.length < SHORTEST_BY_SOUND) return Infinity;
  const gaps = sounds.map((sound, language) => {
    const [heard, leeway] = [typed.sounds[language], leewayOf(sound)];
    const apart = Math.abs(heard.length - sound.length) <= leeway ? soundsApart(heard, sound) : Infinity;
    return apart <= leeway ? apart : Infinity;
  });
  return Math.min(...gaps, isOneSlip(typed.name, name) ? SLIP : Infinity);
}

function meaningOf(matches: readonly Entry[], isSure: boolean): Meaning {
  const [country, ...rivals] = new Set(matches.map((match) => match.country));
  if (rivals.length > 0) return { type: country && !rivals.includes(null) ? "unclear" : "unknown" };
  return country ? { type: "country", country } : { type: country === null && isSure ? "elsewhere" : "unknown" };
}

/** Makes the reader of typed guesses. It takes a spelling by sound, unless another real place is as near. */
export function createGuessReader(gazetteer: Gazetteer): (written: string) => Meaning {
  const entryOf = (name: string, country: string | null): Entry => ({ name, sounds: soundsOf(name), country });
  const names = new Map([...OTHER_PLACES.map((place) => [plain(place), null] as const), ...gazetteer]);
  const entries = [...names].map(([name, country]) => entryOf(name, country));
  const lookalikes = new Set(LOOKALIKES.map(plain));
  return (written) => {
    const typed = entryOf(plain(written), null);
    const exact = entries.filter(({ name }) => name === typed.name);
    if (exact.length > 0 || typed.sounds.includes("")) return meaningOf(exact, true);
    if (lookalikes.has(typed.name)) return { type: "elsewhere" };
    const near = entries.map((entry) => ({ entry, gap: gapBetween(typed, entry) })).filter(({ gap }) => gap < Infinity);
    const least = Math.min(...near.map(({ gap }) => gap));
    // Short of sounding the same, a name is no likelier than any that is one slip away.
    const matches = near.filter(({ entry, gap }) => gap === least || (least > 0 && isOneSlip(typed.name, entry.name)));
    return meaningOf(
      matches.map(({ entry }) => entry),
      least === 0,
    );
  };
}
