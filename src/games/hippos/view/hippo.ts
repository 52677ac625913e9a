import {
  add,
  defineComponent,
  type EntityId,
  get,
  once,
  type Point,
  type Scene,
  system,
} from "../../../../systems/render";
import {
  fade,
  move,
  scale,
  setTexture,
  setVisible,
  spawnGroup,
  spawnSprite,
  transformOf,
} from "../../../../systems/render/entities";
import { burst, type Burst, follow, thereAndBack, tween, wave } from "../../../../systems/render/motion";
import { bake, bakePoses, type Texture } from "../../../../systems/render/textures";
import { sparkle } from "../../../../systems/render/celebrate";
import { paintOval } from "../../../../systems/render/shapes";
import { isLevel, POND, pointOn, type Edge } from "../rules/edges";
import type { Frame, HippoFrame, CatchKind } from "../rules/frame";
import type { PondScene } from "./scene";

const POSES = ["plain", "gape", "cheer", "yuck", "blink", "burn", "freeze", "grow"] as const;
/** The side hippos turn towards the water. All four show their faces. */
const YAWS: Record<Edge, number> = { bottom: 0, top: 0, left: 28, right: -28 };
/** The model's foot lies this far under the middle of its mouth. */
const FOOT = 42;
const REACTION_MS = 750;
const GROWN = 1.4;
const PUFF_EVERY_MS = 260;

type Pose = (typeof POSES)[number];

interface Hippo {
  seat: number;
  poses: Record<Pose, Texture>;
  parts: Record<"body" | "ice" | "tag" | "disc" | "badge", EntityId>;
  /** How it takes its last catch, and for how much longer. */
  reaction: Exclude<CatchKind, "trap"> | null;
  reactionMs: number;
  hop: number;
  puffMs: number;
}
const Hippo = defineComponent<Hippo>();

function paintEmbers(scene: Scene): Burst {
  const textures = [paintOval(scene, 18, 18, "#FF6A2B"), paintOval(scene, 13, 13, "#FFEC66")];
  return { textures, count: 5, speed: 170, spread: 70, grow: 0.3 };
}

/** The hippo of a seat, baked in every pose. It is hidden until the first frame. */
export function spawnHippo(pond: PondScene, seat: number, isOwn: boolean): EntityId {
  const { marks } = pond;
  const { edge } = pond.setup.hippos[seat];
  const view = { yaw: YAWS[edge], outline: 2.5 };
  const corner = { x: edge === "right" ? -66 : 66, y: -46 };
  const hippo = spawnGroup(pond, pond.root, { ...pointOn(edge, 0), visible: false });
  spawnSprite(pond, hippo, isOwn ? marks.own : marks.wake, { y: FOOT - 2 });
  const parts = {
    body: spawnSprite(pond, hippo, null),
    ice: spawnSprite(pond, hippo, bake(pond, { model: "pond-ice", ...view }), { y: FOOT + 4, alpha: 0 }),
    tag: spawnSprite(pond, hippo, null, { x: -58, y: FOOT }),
    disc: spawnSprite(pond, hippo, marks.disc, corner),
    badge: spawnSprite(pond, hippo, null, corner),
  };
  const poses = bakePoses(pond, { model: `hippo-${edge}`, ...view }, POSES);
  return add(pond, hippo, Hippo, { seat, poses, parts, reaction: null, reactionMs: 0, hop: 0, puffMs: 0 });
}

/** Has a hippo hop for a catch that scores, and shake its head at one that does not. */
export function react(pond: PondScene, entity: EntityId, outcome: CatchKind): void {
  if (outcome === "trap") return;
  const hippo = Object.assign(get(pond, entity, Hippo), { reaction: outcome, reactionMs: REACTION_MS });
  const body = transformOf(pond, hippo.parts.body);
  if (outcome === "correct") {
    void tween(pond, entity, 320, (height) => void (hippo.hop = height), thereAndBack);
    sparkle(pond, transformOf(pond, entity));
  } else if (outcome !== "early") {
    void tween(pond, entity, 500, (time) => void (body.rotation = Math.sin(time * Math.PI * 3) * 0.14));
  }
}

function isTempted(mouth: Point, { floats }: Frame): boolean {
  for (const [, , x, y] of floats) if (Math.hypot(x - mouth.x, y - mouth.y) < 2 * POND.mouth) return true;
  return false;
}

function poseOf(pond: PondScene, { reaction }: Hippo, { edge, trouble, isAway }: HippoFrame, gapes: boolean): Pose {
  if (isAway || trouble) return trouble ?? "blink";
  if (reaction) return reaction === "correct" || reaction === "early" ? "cheer" : "yuck";
  return gapes ? "gape" : wave(pond, 4300, YAWS[edge] / 90 + edge.length / 7) > 0.993 ? "blink" : "plain";
}

/** Places and poses each hippo. It opens its mouth for something that is about to arrive. */
export const hippoSystem = system(Hippo, (pond: PondScene, entity, hippo) => {
  if (!pond.frame) return;
  const shown = pond.frame.hippos[hippo.seat];
  const { edge, at, trouble, isAway } = shown;
  const { body, ice } = hippo.parts;
  const mouth = transformOf(pond, entity);
  const size = follow(pond, transformOf(pond, body).scaleX, trouble === "grow" ? GROWN : 1, 70);
  const bob = trouble === "freeze" ? 0 : wave(pond, 2800, edge.length / 5) * 2;
  if ((hippo.reactionMs -= pond.elapsedMs) <= 0) hippo.reaction = null;
  mouth.visible = true;
  mouth[isLevel(edge) ? "x" : "y"] = at;
  setTexture(pond, body, hippo.poses[poseOf(pond, hippo, shown, isTempted(mouth, pond.frame))]);
  scale(pond, body, size);
  move(pond, body, 0, FOOT + (size - 1) * 40 - hippo.hop * 16 + bob);
  fade(pond, body, isAway ? 0.65 : 1);
  fade(pond, ice, follow(pond, transformOf(pond, ice).alpha, trouble === "freeze" ? 0.5 : 0, 70));
  if (trouble !== "burn" || (hippo.puffMs -= pond.elapsedMs) > 0) return;
  hippo.puffMs = PUFF_EVERY_MS;
  burst(pond, mouth, once(pond, paintEmbers));
});

/** Shows who is a bot or away, and a badge for each catch and trap, which needs no motion to be understood. */
export const badgeSystem = system(Hippo, (pond: PondScene, _, { seat, reaction, parts: { tag, disc, badge } }) => {
  if (!pond.frame) return;
  const { trouble, isAway } = pond.frame.hippos[seat];
  const verdict = reaction && reaction !== "early" ? pond.marks[reaction] : null;
  const trap = !verdict && trouble ? pond.things.get(trouble)! : null;
  setTexture(pond, tag, isAway ? pond.marks.away : pond.setup.hippos[seat].isBot ? pond.marks.robot : null);
  setTexture(pond, badge, verdict ?? trap);
  // On a disc and smaller, a trap's sign is not taken for one that floats by.
  setVisible(pond, disc, trap !== null);
  scale(pond, badge, trap ? 0.62 : 1);
});
