import { Container, Texture } from "pixi.js";
import { posesOf as modelPoses } from "../../content/model-kit";
import type { Baker, Shot } from "../render/bake/baker";
import type { Stage } from "../render/stage";
import { createPictures, type Pictures } from "../render/stage/pictures";
import type { Camera } from "./camera";
import type { MapState } from "./terrain/contents";
import type { Timeline } from "./timeline";

/** What is drawn over the tiles, from the back to the front. */
const LAYERS = [
  "landmarks",
  "smoke",
  "polluters",
  "bosses",
  "ground",
  "spaces",
  "things",
  "tokens",
  "plates",
  "sparks",
] as const;
/** One of the world's layers. */
export type Layer = (typeof LAYERS)[number];

/** A texture that is empty until its shot has been baked. */
export interface Picture {
  texture: Texture;
}

/** Something that an actor is reacting to, and since when. */
export interface Cue {
  kind: string;
  atMs: number;
}

/** Something that is drawn afresh from what is shown, once a frame. */
export type Actor = () => void;

/** What every actor works with. */
export interface Studio extends MapState {
  stage: Stage;
  baker: Baker;
  camera: Camera;
  timeline: Timeline;
  layers: Record<Layer, Container>;
  /** By actor: `token 0`, `space 8`, `boss 11`, `gate 14`, `crate 20`. */
  cues: Map<string, Cue>;
  /** Textures that last as long as the board. */
  pictures: Pictures;
  /** A set of textures for an actor that comes and goes. */
  newPictures(): Pictures;
  picture(shot: Shot): Picture;
  /** Draws again once some work is done, and counts it in {@link baked}. */
  expect(work: Promise<unknown>): void;
  /** Settles once every picture asked for so far has been baked. */
  baked(): Promise<unknown>;
}

/** Gathers a board's parts into a studio with empty layers. `sharpness` is the pixels to one of the world's in a painting. */
export function createStudio(
  parts: MapState & Pick<Studio, "stage" | "baker" | "camera" | "timeline">,
  sharpness: number,
): Studio {
  const pictures = createPictures(parts.baker, sharpness);
  const asked = new Map<string, Picture>();
  const baking = new Set<Promise<unknown>>();

  function expect(work: Promise<unknown>): void {
    baking.add(work);
    void work.then(() => {
      baking.delete(work);
      parts.stage.wake();
    });
  }

  return {
    ...parts,
    layers: Object.fromEntries(LAYERS.map((name) => [name, new Container()])) as Studio["layers"],
    cues: new Map(),
    pictures,
    newPictures: () => createPictures(parts.baker, sharpness),
    picture(shot) {
      const key = JSON.stringify(shot);
      const known = asked.get(key);
      if (known) return known;
      const picture = { texture: Texture.EMPTY };
      asked.set(key, picture);
      expect(pictures.texture(shot).then((texture) => (picture.texture = texture)));
      return picture;
    },
    expect,
    baked: () => Promise.all(baking),
  };
}

/** How far through its time a cue is, from 0 to 1. With no cue it is 1. */
export function progressOf({ timeline }: Studio, cue: Cue | undefined, durationMs: number): number {
  return cue ? Math.min(1, (timeline.nowMs - cue.atMs) / durationMs) : 1;
}

/** A wobble from -1 to 1 that comes round every `periodMs`. It is 0 under reduced motion. */
export function wave({ timeline }: Studio, periodMs: number, phase = 0): number {
  return Math.sin((timeline.nowMs / periodMs + phase) * Math.PI * 2) * timeline.lively;
}

/** A model in any pose. Each is baked when it is first wanted. The plain one stands in until then, and for any it lacks. */
export function posesOf(studio: Studio, shot: Shot): (pose: string) => Texture {
  const plain = studio.picture(shot);
  const known = modelPoses(studio.content.models, shot.model);
  const poses = new Map([["plain", plain]]);
  return (pose) => {
    if (!poses.has(pose)) poses.set(pose, known.includes(pose) ? studio.picture({ ...shot, pose }) : plain);
    const { texture } = poses.get(pose) ?? plain;
    return texture === Texture.EMPTY ? plain.texture : texture;
  };
}

/** Whether an actor's eyes are shut just now. */
export function isBlinking({ timeline }: Studio, seed: number): boolean {
  return timeline.lively > 0 && (timeline.nowMs + seed * 1370 + 900) % (3300 + (seed % 3) * 450) < 130;
}
