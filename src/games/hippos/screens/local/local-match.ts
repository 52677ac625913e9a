import { createStepClock } from "../../rules/clock";
import { steer } from "../../rules/hippos";
import { launch } from "../../rules/launching";
import { isOver, stepPond, takeFrame } from "../../rules/schedule";
import { takeSnapshot } from "../../rules/snapshot";
import { ticksIn } from "../../rules/vocabulary";
import { tickOf, type PondWorld } from "../../rules/world";
import { keep } from "../saved";
import type { PondMatch } from "../match";

const SAVE_EVERY_MS = 5000;

/** A match that runs in this page, by the same rules as on a server. It is saved at each launch and each point. */
export function openLocalMatch(world: PondWorld, isPaused: () => boolean, onOver: () => void): PondMatch {
  const stepsDue = createStepClock();
  let savedAt = -Infinity;
  return {
    setup: world.setup,
    own: world.setup.hippos.filter(({ isBot }) => !isBot).map(({ edge }) => edge),
    advance(elapsedMs) {
      for (let steps = isPaused() ? 0 : stepsDue(elapsedMs); steps > 0; steps--) stepPond(world);
      const frame = takeFrame(world);
      const matters = frame.events.some((event) => event.type === "launch" || event.points !== 0);
      if (isOver(world)) onOver();
      else if (matters || tickOf(world) - savedAt >= ticksIn(SAVE_EVERY_MS)) {
        savedAt = tickOf(world);
        keep({ match: takeSnapshot(world) });
      }
      return frame;
    },
    steer: (edge, aim) => steer(world, edge, aim),
    press() {},
    launch: (sentence) => void launch(world, sentence),
  };
}
