import { Container, type Texture } from "pixi.js";
import type { Studio } from "../../../../minigames/contract";
import { approach, thereAndBack, type Tweens } from "../../../../minigames/kit/motion";
import type { Particles } from "../../../../minigames/kit/particles";
import { paintOval, place } from "../../../../minigames/kit/shapes";
import { pointOn, type Edge } from "../rules/edges";
import type { HippoFrame, Outcome } from "../rules/frame";
import type { Thing } from "../rules/vocabulary";
import type { paintMarks } from "./marks";

const POSES = ["plain", "gape", "cheer", "yuck", "blink", "burn", "freeze", "grow"] as const;
/** The side hippos turn towards the water. All four show their faces. */
const YAWS: Record<Edge, number> = { bottom: 0, top: 0, left: 28, right: -28 };
/** The model's foot lies this far under the middle of its mouth. */
const FOOT = 42;
const REACTION_MS = 750;
const GROWN = 1.4;
const PUFF_EVERY_MS = 260;

/** What the hippos of one pond share. */
export interface Props {
  studio: Studio;
  tweens: Tweens;
  particles: Particles;
  marks: ReturnType<typeof paintMarks>;
  things: Map<Thing, Texture>;
}

/** A hippo on the stage. */
export interface HippoView {
  root: Container;
  react(outcome: Outcome): void;
  /** `isTempted` opens its mouth for something that is about to arrive. */
  show(hippo: HippoFrame, isTempted: boolean, elapsedMs: number): void;
}

/** Bakes a hippo in every pose. With reduced motion each trap and catch still has its pose and its badge. */
export async function createHippo(
  { studio, tweens, particles, marks, things }: Props,
  { edge, isBot, isOwn }: { edge: Edge; isBot: boolean; isOwn: boolean },
): Promise<HippoView> {
  const bake = (model: string, pose?: string) => studio.bake({ model, pose, yaw: YAWS[edge], outline: 2.5 });
  const [iceCube, ...baked] = await Promise.all([
    bake("pond-ice"),
    ...POSES.map((pose) => bake(`hippo-${edge}`, pose)),
  ]);
  const embers = [paintOval(studio, 18, 18, "#FF6A2B"), paintOval(studio, 13, 13, "#FFEC66")];
  const root = new Container();
  place(root, isOwn ? marks.own : marks.wake, 0, FOOT - 2);
  const body = place(root, baked[0], 0, FOOT);
  const ice = place(root, iceCube, 0, FOOT + 4);
  const tag = place(root, marks.robot, -58, FOOT);
  const disc = place(root, marks.disc, edge === "right" ? -66 : 66, -46);
  const badge = place(root, marks.correct, disc.x, disc.y);
  let reaction: { outcome: "correct" | "wrong" | "forbidden" | "early"; leftMs: number } | undefined;
  let [size, hop, puffMs] = [1, 0, 0];
  ice.alpha = 0;

  function poseOf({ trouble, isAway }: HippoFrame, isTempted: boolean): (typeof POSES)[number] {
    if (isAway || trouble) return trouble ?? "blink";
    if (reaction) return reaction.outcome === "correct" || reaction.outcome === "early" ? "cheer" : "yuck";
    return isTempted ? "gape" : tweens.wave(4300, YAWS[edge] / 90 + edge.length / 7) > 0.993 ? "blink" : "plain";
  }

  return {
    root,
    react(outcome) {
      if (outcome === "trap") return;
      reaction = { outcome, leftMs: REACTION_MS };
      if (outcome === "correct") {
        tweens.add(320, (height) => (hop = height), thereAndBack);
        particles.sparkle(root);
      } else if (outcome !== "early") tweens.add(500, (time) => (body.rotation = Math.sin(time * Math.PI * 3) * 0.14));
    },
    show(hippo, isTempted, elapsedMs) {
      const { at, trouble, isAway } = hippo;
      const ease = (from: number, to: number) =>
        studio.isStill() || Math.abs(from - to) < 0.005 ? to : approach(from, to, elapsedMs, 70);
      if (reaction && (reaction.leftMs -= elapsedMs) <= 0) reaction = undefined;
      root.position.copyFrom(pointOn(edge, at));
      size = ease(size, trouble === "grow" ? GROWN : 1);
      body.texture = baked[POSES.indexOf(poseOf(hippo, isTempted))];
      body.scale.set(size);
      body.y = FOOT + (size - 1) * 40 - hop * 16 + (trouble === "freeze" ? 0 : tweens.wave(2800, edge.length / 5) * 2);
      body.alpha = isAway ? 0.65 : 1;
      ice.alpha = ease(ice.alpha, trouble === "freeze" ? 0.5 : 0);
      ice.visible = ice.alpha > 0;
      tag.texture = isAway ? marks.away : marks.robot;
      tag.visible = isAway || isBot;
      const mark = reaction && reaction.outcome !== "early" ? marks[reaction.outcome] : trouble && things.get(trouble);
      badge.visible = Boolean(mark);
      if (mark) badge.texture = mark;
      // On a disc and smaller, a trap's sign is not taken for one that floats by.
      disc.visible = trouble !== null && mark === things.get(trouble);
      badge.scale.set(disc.visible ? 0.62 : 1);
      if (trouble !== "burn" || (puffMs -= elapsedMs) > 0) return;
      puffMs = PUFF_EVERY_MS;
      particles.burst(root, { textures: embers, count: 5, speed: 170, spread: 70, grow: 0.3 });
    },
  };
}
