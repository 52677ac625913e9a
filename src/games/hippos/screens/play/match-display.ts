import { signal, type Signal } from "@preact/signals";
import { createLoop } from "../../../../../systems/render/loop";
import { announce, t } from "../../../../platform";
import type { Frame } from "../../rules/frame";
import type { Sentence } from "../../rules/vocabulary";
import { playSound, soundEvent } from "../sounds";
import type { PondMatch } from "../match";
import { showFrame } from "../../view/pond";
import type { PondScene } from "../../view/scene";
import { newsOf } from "../wording";
import { createSteering, type Steering } from "./steering";

/** A match on show. */
export interface MatchDisplay {
  /** The picture, which changes only when something other than a place does, so that the page is not drawn in every frame. */
  status: Signal<Frame | null>;
  /** The last launch, as the conductor said it. */
  said: Signal<Sentence | null>;
  steering: Steering;
  /** Where to draw, once the pond has been baked. */
  scene?: PondScene;
  /** Whether the match has stood still, as in a pause, for long enough that there is nothing left to draw. */
  isResting(): boolean;
  /** Runs the match and listens to the keys, until the function that it gives is called. */
  run(): () => void;
}

/** Longer than any splash or funny face. */
const SETTLING_MS = 2000;

function standingOf({ phase, launches, eat, avoid, hippos }: Frame): string {
  return [
    phase,
    launches,
    eat,
    avoid,
    ...hippos.flatMap(({ score, trouble, isAway }) => [score, trouble, isAway]),
  ].join();
}

/** Carries each picture of a match to the pond, the page, the speakers and a screen reader. */
export function createMatchDisplay(pondMatch: PondMatch): MatchDisplay {
  let picture: Frame | null = null;
  const placeOf = (edge: string) => picture?.hippos.find((hippo) => hippo.edge === edge)?.at ?? 0;
  const drawn: { tick?: number; scene?: MatchDisplay["scene"]; stillMs: number } = { stillMs: 0 };

  function show(frame: Frame, elapsedMs: number): void {
    const before = display.status.peek();
    const isNews = !before || standingOf(before) !== standingOf(frame);
    if (isNews) display.status.value = frame;
    drawn.stillMs =
      isNews || frame.tick !== drawn.tick || display.scene !== drawn.scene ? 0 : drawn.stillMs + elapsedMs;
    drawn.tick = frame.tick;
    drawn.scene = display.scene;
    if (before?.phase === "playing" && frame.phase === "full") {
      playSound("full");
      announce(t("hippos.bar-full"));
    }
    for (const event of frame.events) {
      if (event.type === "launch") display.said.value = event.said;
      soundEvent(event, pondMatch.own);
      announce(newsOf(event, pondMatch.own));
    }
    if (display.scene) showFrame(display.scene, frame);
    if (!display.isResting()) display.scene?.wake();
  }

  const display: MatchDisplay = {
    status: signal(null),
    said: signal(null),
    steering: createSteering(pondMatch.own, placeOf, pondMatch.steer),
    isResting: () => drawn.stillMs > SETTLING_MS,
    run() {
      let isRunning = true;
      function frame(elapsedMs: number): boolean {
        picture = isRunning ? pondMatch.advance(elapsedMs) : null;
        if (picture) show(picture, elapsedMs);
        return isRunning;
      }
      const stopListening = display.steering.listen();
      createLoop({ frame })();
      return () => ((isRunning = false), stopListening());
    },
  };
  return display;
}
