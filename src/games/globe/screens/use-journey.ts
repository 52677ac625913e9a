import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Country } from "../../../../content/schema/country";
import { content, sound, watchRecords } from "../../../platform";
import { apply, type Command, type GuessResult } from "../rules/commands";
import { badgesOf, isWon, type Badge } from "../rules/passport";
import { journeyAfter } from "../rules/record";
import type { Spin } from "../rules/spin";
import { createGlobe, journeyOf, type Journey } from "../rules/world";
import { savedJourney } from "./saved";

const SOUNDS: Partial<Record<GuessResult["type"], string>> = {
  spun: "whoosh",
  clue: "card",
  helped: "card",
  missed: "wrong",
  found: "globe-stamp",
  revealed: "city",
  unknown: "pop",
  unclear: "pop",
  elsewhere: "pop",
  repeated: "pop",
};

/** What the last command led to. Each is a new object, so effects can follow it. */
interface Moment {
  journey: Journey;
  outcome?: GuessResult;
  /** The badges that it won. */
  badges: Badge[];
  /** Set until the globe has stopped. */
  spin?: Spin;
}

/** A game on the page. */
export interface JourneyPlay extends Moment {
  countries: Country[];
  run(command: Command): void;
  /** Tells that the globe has stopped. */
  land(): void;
}

/** Plays from a saved journey: it passes on commands, saves after each, and gives them sound. */
export function useJourney(saved: Journey): JourneyPlay {
  const known = content.value.countries;
  const countries = [...known.values()];
  const latest = useRef(saved);
  // The round is this tab's own, and the passport is that of every tab.
  const { dealt, stars } = savedJourney.value.value ?? saved;
  useEffect(() => watchRecords("globe", savedJourney.load), []);
  // A new language or pack brings new names to guess by.
  const world = useMemo(
    () => createGlobe(known, (latest.current = { ...latest.current, dealt, stars })),
    [known, JSON.stringify([dealt, stars])],
  );
  const [moment, setMoment] = useState<Moment>(() => ({ journey: journeyOf(world), badges: [] }));
  const wonBy = ({ stars }: Journey) => badgesOf(countries, stars).filter(isWon);

  function run(command: Command): void {
    const before = wonBy(latest.current).map(({ id }) => id);
    const outcome = apply(world, command);
    if (outcome.type === "not-now") return;
    const journey = (latest.current = journeyOf(world));
    void savedJourney.change((stored) => journeyAfter(stored, command, journey));
    const effect = SOUNDS[outcome.type];
    if (effect) sound.play(effect);
    const badges = wonBy(journey).filter(({ id }) => !before.includes(id));
    setMoment({ journey, outcome, badges, spin: outcome.type === "spun" ? outcome.spin : undefined });
  }

  function land(): void {
    sound.play("card");
    setMoment((before) => ({ ...before, spin: undefined }));
  }

  return { ...moment, journey: { ...moment.journey, dealt, stars }, countries, run, land };
}
