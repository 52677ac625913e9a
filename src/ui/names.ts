import { content, t, words } from "../platform";

/** What a player is called: the name that they typed, or else their character's. */
export function nameOf({ name, character, bot }: { name?: string; character: string; bot?: number | null }): string {
  const hero = words(content.value.characters.get(character)?.name) || character;
  return name?.trim() || (typeof bot === "number" ? t("player.bot-name", { hero }) : hero);
}

/** The name of a city, a weather or the like, in the page's language. */
export function titleOf(
  collection: "cities" | "weather" | "solutions" | "sources" | "minigames" | "seasons" | "boards",
  id: string,
): string {
  return words(content.value[collection].get(id)?.name) || id;
}

/** What a spot is called: its label, or else its source's name, or else its colour's. */
export function spotName(id: string): string {
  const spot = content.value.spots.get(id);
  return words(spot?.label) || (spot?.source ? titleOf("sources", spot.source) : t(`spot.${spot?.colour ?? "blue"}`));
}
