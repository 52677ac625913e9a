import * as v from "valibot";
import type { Format } from "../../../save/format";
import type { Command } from "./commands";
import { CLUES, type Journey } from "./world";

const Ids = v.array(v.string());
const upToThree = (least: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(CLUES.length));

const JourneySchema = v.object({
  random: v.pipe(v.number(), v.integer()),
  dealt: Ids,
  stars: v.record(v.string(), upToThree(0)),
  round: v.nullable(
    v.object({
      country: v.string(),
      clues: upToThree(1),
      choices: Ids,
      misses: Ids,
      helped: v.boolean(),
      stars: v.nullable(upToThree(0)),
    }),
  ),
});

/** How a journey is stored. */
export const JOURNEY_FORMAT: Format<Journey> = { read: (stored) => (v.is(JourneySchema, stored) ? stored : null) };

/**
 * A stored journey after a command that left one tab at `played`. Only the stamp that the command won is added, so a tab
 * that has fallen behind neither drops another's stamps nor brings back erased ones.
 */
export function journeyAfter(stored: Journey | null, { type }: Command, played: Journey): Journey {
  const { random, round } = played;
  const stars = type === "erase" ? {} : { ...stored?.stars };
  const dealt = new Set(type === "erase" || type === "reset" ? [] : stored?.dealt);
  if (round && round.stars !== null) {
    stars[round.country] = Math.max(stars[round.country] ?? 0, round.stars);
    dealt.add(round.country);
  }
  return { random, round, stars, dealt: [...dealt] };
}
