import { seedFrom } from "../../../../components/random";
import { openRecord, parameter } from "../../../platform";
import { JOURNEY_FORMAT } from "../rules/record";
import { newJourney, type Journey } from "../rules/world";

/** Where a visit begins. `isKept` is false while storage holds a record that this version cannot read, and so leaves alone. */
export interface Saved {
  journey: Journey;
  isKept: boolean;
}

/** The journey that this device's tabs share, or null before the first spin. */
export const savedJourney = openRecord<Journey | null>("globe", { format: JOURNEY_FORMAT, empty: null });

/** Reads the saved journey, or starts one. */
export async function loadJourney(): Promise<Saved> {
  const journey = await savedJourney.load();
  const seed = seedFrom(parameter("seed") ?? `${Math.random()}`);
  return { journey: journey ?? newJourney(seed), isKept: !savedJourney.fault.peek() };
}
