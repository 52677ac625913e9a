import { add, defineComponent, type EntityId, type Point, system } from "../../../systems/render";
import { scale, setVisible, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { follow, wave } from "../../../systems/render/motion";
import { paint, type Pen } from "../../../systems/render/textures";
import { paintIcon, paintOval, type Corner } from "../../../systems/render/shapes";
import type { MinigameScene } from "../../scene";
import { tile } from "../../shared/painting";
import { isOver } from "../../world";
import { fitOf, masksOf, MOUTH, placeOf, type MaskWorld } from "../rules";

/** How much larger than its model the face is, and so a mask that fits it. */
export const FACE_SCALE = 4.4;

const ON_TABLE = 0.56;
const TABLE = { x: 20, y: 366, width: 660, depth: 116, lean: 30, checks: 12 };

/** The cloth has four rows of checks on the table, and the rest hang to the ground. */
const ROWS = 7;
const CLOTH = ["#FFF8E7", "#9BE3DC", "#35C9B8"];
const HANGING_CLOTH = ["#E3CFA3", "#6FBDC4", "#2299A8"];

const MaskSprite = defineComponent<{ mask: EntityId; home: Point; isRight: boolean; verdict: EntityId }>();

function paintTable(pen: Pen): void {
  const { width, depth, lean, checks } = TABLE;
  const corner = (column: number, row: number): Corner => {
    const inset = lean * (1 - Math.min(1, row / 4));
    return [inset + ((width - inset * 2) * column) / checks, (row * depth) / 4];
  };
  tile(pen, checks, ROWS, corner, (column, row) => (row < 4 ? CLOTH : HANGING_CLOTH)[(row % 2) + (column % 2)]);
}

/** The picnic table, and the masks on it. */
export function spawnTable(scene: MinigameScene<MaskWorld>): void {
  const { Mask } = scene.world.components;
  const table = spawnGroup(scene);
  spawnSprite(scene, table, paint(scene, TABLE.width, (TABLE.depth * ROWS) / 4, paintTable), TABLE);
  const mat = [paintOval(scene, 180, 98, "#FFFFFF"), paintOval(scene, 168, 86, "#FFD070")];
  const wrong = [paintOval(scene, 44, 44, "#C43322"), paintIcon(scene, "close", 28, "#FFFFFF")];
  const right = [paintOval(scene, 44, 44, "#12A150"), paintIcon(scene, "check", 28, "#FFFFFF")];
  masksOf(scene.world).forEach((mask, slot) => {
    const { x, y, width, height } = placeOf(slot);
    const home = { x: x + width / 2, y: y + height / 2 - 4 };
    const isRight = Mask.kind[mask] === "n95";
    const shot = { model: `mask-${Mask.kind[mask]}`, scale: FACE_SCALE, colours: { cloth: Mask.colour[mask] } };
    const verdict = spawnGroup(scene, table, { x: home.x + 62, y: home.y - 22, z: 2 });
    for (const texture of mat) spawnSprite(scene, table, texture, { x: home.x, y: home.y + 14 });
    for (const texture of isRight ? right : wrong) spawnSprite(scene, verdict, texture);
    add(scene, spawnSprite(scene, table, shot, { ...home, scale: ON_TABLE }), MaskSprite, {
      mask,
      home,
      isRight,
      verdict,
    });
  });
}

/** Takes each mask from the table to the hand or the face, and back with its verdict. */
export const maskSystem = system(
  MaskSprite,
  (scene: MinigameScene<MaskWorld>, entity, { mask, home, isRight, verdict }) => {
    const { world } = scene;
    const { Mask, Hand, Face } = world.components;
    const sprite = transformOf(scene, entity);
    const worn = Face.wearing[world.round] === mask;
    const held = Hand.held[world.round] === mask;
    const loose = worn && fitOf(world) === "leaky";
    const x = worn ? MOUTH.x : held ? Hand.x[world.round] : home.x;
    const y = worn ? MOUTH.y : held ? Hand.y[world.round] : home.y;
    const sag = loose ? 6 + Face.wornMs[world.round] / 90 : 0;
    const bob = worn || held || Mask.tried[mask] ? 0 : wave(scene, 1700, mask / 3) * 3;
    sprite.x = follow(scene, sprite.x, x, 40);
    sprite.y = follow(scene, sprite.y, y + sag + bob, 40);
    sprite.z = worn || held ? 3 : 1;
    sprite.rotation = loose ? wave(scene, 520) * 0.05 : (x - sprite.x) / 500;
    scale(scene, entity, follow(scene, sprite.scaleX, worn ? 1 : held ? 0.85 : ON_TABLE, 40));
    setVisible(scene, verdict, Mask.tried[mask] || (isRight && isOver(world)));
  },
);
