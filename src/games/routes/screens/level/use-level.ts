import { useEffect, useState } from "preact/hooks";
import type { RouteLevel } from "../../../../../content/schema/route";
import { announce, t, words } from "../../../../platform";
import { PACE } from "../../view/pace";
import { checkpointOf, resumeRoute, type Checkpoint } from "../../rules/checkpoint";
import { apply, type Command } from "../../rules/commands";
import { hintFor, type Hint } from "../../rules/hints";
import { hasDocked, phaseOf, type RouteEvent, type RouteWorld } from "../../rules/world";
import { barInWords, hintInWords, narrate, remarkOn } from "../wording";
import { soundCommand, soundEvent } from "./sounds";

/** What the last command led to. Each is a new object, so effects can follow it. */
export interface Moment {
  events: RouteEvent[];
  /** What the Scientist is saying. */
  line: string;
  isMishap?: boolean;
  hint?: Hint;
}

/** A level in play on the page. */
export interface LevelPlay extends Moment {
  world: RouteWorld;
  run(command: Command): void;
  askHint(): void;
}

/** What a {@link LevelPlay} is made from. */
export interface LevelOptions {
  level: RouteLevel;
  /** The goals that hints should lead to first. */
  wanted?: readonly number[];
  /** Where to go on from. It is read once. */
  checkpoint: Checkpoint | null;
  /** Called when a station is reached or fog is lifted. */
  onCheckpoint(checkpoint: Checkpoint): void;
}

function pauseAfter(events: readonly RouteEvent[]): number {
  const last = events.at(-1)?.type;
  return last === "flew" ? PACE.hopMs : last === "landed" ? PACE.landMs : last ? PACE.pickupMs : PACE.launchMs;
}

/** Plays a level: it passes on commands, paces the flight, and gives it sound and words. */
export function useLevel({ level, wanted = [], checkpoint, onCheckpoint }: LevelOptions): LevelPlay {
  const [world] = useState(() => resumeRoute(level, checkpoint));
  const intro = words(level.text);
  const coached = () => (level.coach && phaseOf(world) === "planning" ? hintFor(world, wanted) : undefined);
  const [moment, setMoment] = useState<Moment>(() => ({
    events: [],
    line: hasDocked(world) ? t("routes.docked") : intro,
    hint: coached(),
  }));

  function run(command: Command): void {
    const kept = JSON.stringify(checkpointOf(world));
    const events = apply(world, command);
    if (events === "not-now") return;
    if (typeof events === "string")
      return setMoment({ events: [], line: t(`routes.refused.${events}`), hint: coached() });
    if (JSON.stringify(checkpointOf(world)) !== kept) onCheckpoint(checkpointOf(world));
    const isEdit = ["add", "swap", "remove", "move"].includes(command.type);
    soundCommand(command);
    if (isEdit) announce(barInWords(world));
    for (const event of events) {
      soundEvent(event);
      announce(narrate(world, event));
    }
    const hint = coached();
    const isMishap = phaseOf(world) === "stuck";
    setMoment((before) => {
      // The reason for a failure stays up through the tow home, until the bar is changed.
      if (command.type === "stop" && before.isMishap) return { ...before, events, hint };
      const plain = hint
        ? hintInWords(world, hint)
        : command.type === "step"
          ? before.line
          : isEdit || command.type === "stop"
            ? intro
            : t("routes.flying");
      return { events, hint, isMishap, line: events.map(remarkOn).findLast(Boolean) ?? plain };
    });
  }

  useEffect(() => announce(moment.line), [moment.line]);
  useEffect(() => {
    const phase = phaseOf(world);
    if (phase !== "flying" && phase !== "stuck") return;
    const timer = setTimeout(
      () => run({ type: phase === "stuck" ? "stop" : "step" }),
      phase === "stuck" ? PACE.stuckMs : pauseAfter(moment.events),
    );
    return () => clearTimeout(timer);
  }, [moment]);

  return {
    ...moment,
    world,
    run,
    askHint() {
      const hint = hintFor(world, wanted);
      setMoment({ events: [], hint, line: hintInWords(world, hint) });
    },
  };
}
