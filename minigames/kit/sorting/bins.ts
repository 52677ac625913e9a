import { Container } from "pixi.js";
import type { Shot } from "../../../systems/render/bake/baker";
import type { Cue, Studio } from "../../contract";
import { isOver } from "../../world";
import { thereAndBack, type Tweens } from "../motion";
import { paintOval, place } from "../shapes";
import { currentItem, type Bin, type SortingWorld } from "./rules/world";

const POSES = ["plain", "eager", "happy", "yuck", "blink"] as const;
type Pose = (typeof POSES)[number];

const REACTIONS: Record<string, Pose | undefined> = { right: "happy", caught: "happy", wrong: "yuck" };
const REACTION_MS = 800;

/** A bin in two halves, between which its contents are drawn. The back has the poses `eager`, `happy`, `yuck` and `blink`. */
export type BinLook = (bin: string) => { back: Shot; front: Shot };

/** The bins of a sorting game. */
export interface Bins {
  backs: Container;
  fronts: Container;
  frame(elapsedMs: number): void;
  cue(cue: Cue): void;
}

/** Bins that open wide for what is coming, then gulp or shudder. */
export async function createBins(world: SortingWorld, studio: Studio, tweens: Tweens, look: BinLook): Promise<Bins> {
  const { Item } = world.components;
  const [backs, fronts] = [new Container(), new Container()];
  const shadow = paintOval(studio, 190, 34, "#23306B42");

  async function createBin(bin: Bin, index: number) {
    const shots = look(bin.id);
    const [frontTexture, ...poses] = await Promise.all(
      [shots.front, ...POSES.map((pose) => ({ ...shots.back, pose }))].map((shot) => studio.bake(shot)),
    );
    place(backs, shadow, bin.x + 12, bin.y + 2);
    const halves = [place(backs, poses[0], bin.x, bin.y), place(fronts, frontTexture, bin.x, bin.y)];
    return { id: bin.id, phase: index * 0.37, halves, poses, reaction: "plain" as Pose, reactionMs: 0 };
  }
  const bins = await Promise.all(world.yard.bins.map(createBin));

  function poseOf({ id, phase, reaction, reactionMs }: (typeof bins)[number]): Pose {
    const item = currentItem(world);
    if (Item.target[item] === id && Item.phase[item] !== "tasting" && Item.phase[item] !== "binned") return "eager";
    if (reactionMs > 0) return reaction;
    if (isOver(world)) return tweens.wave(700, phase) > 0 ? "eager" : "happy";
    return tweens.wave(4300, phase) > 0.992 ? "blink" : "plain";
  }

  return {
    backs,
    fronts,
    cue({ name, entity }) {
      const reaction = REACTIONS[name];
      const bin = bins.find(({ id }) => entity !== undefined && id === Item.target[entity]);
      if (bin && reaction) Object.assign(bin, { reaction, reactionMs: REACTION_MS });
    },
    frame(elapsedMs) {
      for (let at = 0; at < bins.length; at++) {
        const bin = bins[at];
        bin.reactionMs = Math.max(0, bin.reactionMs - elapsedMs);
        const pose = poseOf(bin);
        const strength = studio.isStill() ? 0 : bin.reactionMs / REACTION_MS;
        const squash = thereAndBack(Math.max(0, strength * 2.5 - 1.5)) * 0.13 + tweens.wave(2000, bin.phase) * 0.012;
        bin.halves[0].texture = bin.poses[POSES.indexOf(pose)];
        for (let nth = 0; nth < bin.halves.length; nth++) {
          const half = bin.halves[nth];
          half.scale.set(1 + squash, 1 - squash);
          half.rotation = pose === "yuck" ? tweens.wave(340) * 0.1 * strength : 0;
        }
      }
    },
  };
}
