import type { Continent } from "../../../../content/continents";

/** Each continent's paint on the globe, and the darker ink of its stamps. */
export const CONTINENT_COLOURS: Record<Continent, { paint: string; ink: string }> = {
  "north-america": { paint: "#FF7A66", ink: "#B52E1D" },
  "south-america": { paint: "#FF8FCB", ink: "#AD1F6E" },
  europe: { paint: "#B397FF", ink: "#5F35C4" },
  africa: { paint: "#FFA53D", ink: "#9A4A00" },
  asia: { paint: "#F2648B", ink: "#145DBF" },
  oceania: { paint: "#7DF0DC", ink: "#0D6B62" },
};
