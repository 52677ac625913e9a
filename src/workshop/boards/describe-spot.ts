import type { Spot } from "../../../content/schema/board";
import type { Condition, Effect } from "../../../content/schema/effect";
import { listOf, t, words } from "../../platform";
import { nameOf, titleOf } from "../../ui";
import { tidyText } from "../texts";

/** What one effect does, without its conditions, as an order to the player. */
export function describeAction(effect: Effect): string {
  const say = (key: string, values = {}) => t(`workshop.does.${key}`, values);
  switch (effect.type) {
    case "pompoms":
      return say(effect.amount < 0 ? "clear" : "pompoms", { count: Math.abs(effect.amount) });
    case "move":
      return say(effect.spaces < 0 ? "back" : "forward", { count: Math.abs(effect.spaces) });
    case "card":
      return say(effect.kind ?? "card");
    case "minigame":
      return say("minigame", { name: titleOf("minigames", effect.minigame) });
    case "stars":
      return say("stars", { count: effect.amount });
    case "weather":
      return say("weather", { name: titleOf("weather", effect.weather) });
    case "emissions":
      return say(effect.scale > 1 ? "dirtier" : "cleaner", { percent: Math.round(Math.abs(effect.scale - 1) * 100) });
    case "shield":
    case "choice":
      return say(effect.type);
  }
}

/** One condition, as a clause. */
export function describeCondition(key: keyof Condition, value: string | number): string {
  if (typeof value === "number") return t(`workshop.if.${key}`, { number: value });
  return t(`workshop.if.${key}`, {
    name: key === "weather" ? titleOf("weather", value) : nameOf({ character: value }),
  });
}

/** An effect in full, with its conditions and its options. `act` puts each action into words. */
function describeEffect(effect: Effect, act = describeAction): string {
  const clauses = Object.entries(effect.when ?? {}).map(([key, value]) =>
    describeCondition(key as keyof Condition, value),
  );
  const options = (effect.type === "choice" ? effect.options : []).map(({ label, effects }, index) => {
    const outcome = effects.map((inner) => describeEffect(inner, act)).join(" ") || t("workshop.does.nothing");
    return `(${index + 1}) ${words(tidyText(label)) || "…"} → ${outcome}`;
  });
  const action = [act(effect), ...options].join(" ");
  return clauses.length > 0 ? t("workshop.does.if", { conditions: listOf(clauses), action }) : action;
}

/** All that a spot does, a sentence or so for each effect. */
export function describeSpot({ colour, effects }: Spot, act = describeAction): string[] {
  const lines = [
    ...(colour === "boss" ? [t("workshop.does.boss")] : []),
    ...effects.map((effect) => describeEffect(effect, act)),
  ];
  return lines.length > 0 ? lines : [t("workshop.does.nothing")];
}
