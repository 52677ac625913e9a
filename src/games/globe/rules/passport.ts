import { CONTINENTS, type Continent } from "../../../../content/continents";
import type { Country } from "../../../../content/schema/country";
import { CLUES, type Journey } from "./world";

/** A badge, and how far the passport is towards it. */
export interface Badge {
  id: Continent | "first" | "explorer" | "sharp" | "world";
  has: number;
  needs: number;
}

const EXPLORER_STAMPS = 10;
const SHARP_STAMPS = 5;

/** Whether a badge has been won. */
export const isWon = ({ has, needs }: Badge): boolean => has >= needs;

/** Every badge: four for the whole world, and one for each continent that has a country. */
export function badgesOf(countries: readonly Country[], stars: Journey["stars"]): Badge[] {
  const stamps = (among: readonly Country[], least = 1) => among.filter(({ id }) => stars[id] >= least).length;
  const continents = CONTINENTS.map((id): Badge => {
    const own = countries.filter(({ continent }) => continent === id);
    return { id, has: stamps(own), needs: own.length };
  });
  return [
    { id: "first", has: stamps(countries), needs: 1 },
    { id: "sharp", has: stamps(countries, CLUES.length), needs: SHARP_STAMPS },
    { id: "explorer", has: stamps(countries), needs: EXPLORER_STAMPS },
    { id: "world", has: stamps(countries), needs: countries.length },
    ...continents.filter(({ needs }) => needs > 0),
  ];
}
