import { pick, shuffled } from "../../../components/random";
import { add, defineComponent, type EntityId, type Scene } from "../../../systems/render";
import { setVisible, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { animate, thereAndBack } from "../../../systems/render/motion";
import { bakePoses, type Texture } from "../../../systems/render/textures";
import { sparkle } from "../../../systems/render/celebrate";
import { paintDulled } from "../../../systems/render/shapes";
import { reactTo } from "../../shared/cues";
import { INDOOR_VEIL, WINDOWS } from "./house";

/** Each piece's model, and where its foot is. The room is mirrored in some rounds. */
const PIECES: readonly (readonly [model: string, x: number, y: number])[] = [
  ...WINDOWS.map(({ x, y }) => ["window", x, y] as const),
  ["picture", 0, 170],
  ["bunting", 0, -8],
  ["clock", -395, 70],
  ["shelves", 392, 362],
  ["lamp", -412, 368],
  ["sofa", -240, 388],
  ["plant", 270, 372],
  ["cat", -178, 474],
  ["toys", 372, 468],
  ["cocoa", -370, 474],
];

/** `waiting` holds the pieces that are still dull. */
const Furniture = defineComponent<{
  waiting: { piece: EntityId; fresh: Texture; bright: EntityId; dulled: EntityId }[];
}>();

/** The room's things, dull at first. `side` is -1 for a mirrored room, or 1. */
export function spawnFurniture(scene: Scene, side: number): void {
  const colours = {
    cloth: pick(scene.random, ["#FF6450", "#3D8BE8", "#8A5CF0"]),
    fur: pick(scene.random, ["#FF9A3D", "#F5EBDD", "#B98A64"]),
  };

  const furniture = spawnGroup(scene);
  const pieces = PIECES.map(([name, x, y]) => {
    const { plain, fresh } = bakePoses(scene, { model: `clean-air-${name}`, colours }, ["plain", "fresh"]);
    const piece = spawnGroup(scene, furniture, { x: x * side, y });
    const bright = spawnSprite(scene, piece, fresh, { visible: false });
    return { piece, fresh, bright, dulled: spawnSprite(scene, piece, paintDulled(scene, plain, INDOOR_VEIL)) };
  });
  add(scene, furniture, Furniture, { waiting: shuffled(scene.random, pieces) });
}

/** Brings one piece back to colour, and to life, for each sprite that is swallowed. */
export const reviveSystem = reactTo("gulp", Furniture, (scene, _, { waiting }) => {
  const next = waiting.pop();
  if (!next) return;
  const { piece, fresh, bright, dulled } = next;
  const { x, y } = transformOf(scene, piece);
  setVisible(scene, bright, true);
  animate(scene, dulled, { alpha: 0 }, 300);
  animate(scene, piece, { scaleX: 1.05, scaleY: 1.12 }, 340, thereAndBack);
  sparkle(scene, { x: x - fresh.originX + fresh.width / 2, y: y - fresh.originY + fresh.height / 2 });
});
