import { Container } from "pixi.js";
import type { Box, Studio, View } from "../../../../minigames/contract";
import { createTweens } from "../../../../minigames/kit/motion";
import { createParticles } from "../../../../minigames/kit/particles";
import { POND, pointOn } from "../rules/edges";
import type { Frame, HippoFrame } from "../rules/frame";
import { thingsIn } from "../rules/settings";
import type { Table } from "./table";
import { createFloats } from "./floats";
import { createHippo, type Props } from "./hippo";
import { paintMarks } from "./marks";
import { createWater, type Scenery } from "./water";

const HALF = POND.bank + 44;

/** The part of the scene that is always in view. */
export const FOCUS: Box = { x: -HALF, y: -HALF, width: 2 * HALF, height: 2 * HALF };

/** A pond on the stage. It is given pictures, and knows nothing of where they come from. */
export interface PondView extends View {
  show(frame: Frame): void;
}

function isTempted({ edge, at }: HippoFrame, { floats }: Frame): boolean {
  const mouth = pointOn(edge, at);
  return floats.some(([, , x, y]) => (x - mouth.x) ** 2 + (y - mouth.y) ** 2 < (2 * POND.mouth) ** 2);
}

/** Bakes a pond, with only the hippos and the things that its match has. */
export async function createPondView(studio: Studio, { setup, own }: Table, scenery: Scenery): Promise<PondView> {
  const tweens = createTweens(studio);
  const particles = createParticles(studio);
  const baking = thingsIn(setup.folders).map(
    async (thing) => [thing, await studio.bake({ model: `pond-${thing}`, scale: 1.05, outline: 3 })] as const,
  );
  const props: Props = {
    studio,
    tweens,
    particles,
    marks: paintMarks(studio),
    things: new Map(await Promise.all(baking)),
  };
  const [water, ...hippos] = await Promise.all([
    createWater(studio, scenery),
    ...setup.hippos.map((hippo) => createHippo(props, { ...hippo, isOwn: own.includes(hippo.edge) })),
  ]);
  const floats = createFloats(props, setup.mode === "gentle");
  let shown: Frame | undefined;

  return {
    root: new Container({ children: [water, ...hippos, floats, particles].map(({ root }) => root) }),
    resize: water.resize,
    show(frame) {
      shown = frame;
      for (const event of frame.events) {
        if (event.type !== "catch") continue;
        const hippo = hippos[setup.hippos.findIndex(({ edge }) => edge === event.edge)];
        hippo.react(event.outcome);
        floats.feed(event.float, hippo.root);
      }
      floats.show(frame);
    },
    frame(elapsedMs) {
      tweens.frame(elapsedMs);
      particles.frame(elapsedMs);
      hippos.forEach((hippo, seat) => {
        hippo.root.visible = shown !== undefined;
        if (shown) hippo.show(shown.hippos[seat], isTempted(shown.hippos[seat], shown), elapsedMs);
      });
    },
  };
}
