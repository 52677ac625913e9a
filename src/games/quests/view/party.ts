import { add, defineComponent, type EntityId, type Scene, system } from "../../../../systems/render";
import { move, scale, setVisible, spawnGroup, spawnSprite, transformOf } from "../../../../systems/render/entities";
import { paint, type Pen, type Texture } from "../../../../systems/render/textures";
import { CENTRE, paintOval } from "../../../../systems/render/shapes";
import type { Avatar } from "../rules/cast";
import { avatarShot } from "./avatar-shot";
import { setPose, spawnPosed } from "./poses";
import type { BattleScene } from "./scene";
import { avatarStance, POSES, restingStance, type Stance } from "./stances";

const VIEW = { yaw: 26, pitch: 12, scale: 1.3, outline: 2 };
const HOVER = 20;

const Fighter = defineComponent<{
  seat: number;
  hovers: boolean;
  stance: Stance;
  shadow: EntityId;
  ring: EntityId;
  pointer: EntityId;
}>();

function paintRing(scene: Scene): Texture {
  const draw = (pen: Pen): void => {
    pen.ellipse(60, 22, 54, 16, 0, 0, Math.PI * 2);
    for (const [colour, width] of [["#FFFFFF", 9] as const, ["#FFC933", 5] as const]) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.stroke();
    }
  };
  return paint(scene, 120, 44, draw, CENTRE);
}

function paintPointer(scene: Scene): Texture {
  const draw = (pen: Pen): void => {
    const arrow = new Path2D("M4 4H32L18 24Z");
    pen.fillStyle = "#FFC933";
    pen.strokeStyle = "#1F2450";
    pen.lineWidth = 6;
    pen.stroke(arrow);
    pen.fill(arrow);
  };
  return paint(scene, 36, 28, draw, { x: 0.5, y: 1 });
}

/** The avatars, side by side. Whoever has the turn has a ring below and, among others, a pointer above. */
export function spawnParty(scene: Scene, avatars: readonly Avatar[]): void {
  const [oval, ring, pointer] = [paintOval(scene, 84, 22, "#23306B42"), paintRing(scene), paintPointer(scene)];
  const [shadows, rings, figures, pointers] = Array.from({ length: 4 }, () => spawnGroup(scene));
  avatars.forEach((avatar, seat) => {
    const figure = spawnPosed(scene, figures, POSES.avatar, (pose) => ({ ...avatarShot(avatar), ...VIEW, pose }));
    add(scene, figure, Fighter, {
      seat,
      hovers: avatar.ride === "hoverboard",
      stance: restingStance(),
      shadow: spawnSprite(scene, shadows, oval),
      ring: spawnSprite(scene, rings, ring),
      pointer: spawnSprite(scene, pointers, pointer),
    });
  });
}

/** Puts each avatar in its seat and its stance. Somebody who has left is hidden until the next scene is baked. */
export const partySystem = system(Fighter, (battle: BattleScene, entity, fighter) => {
  const { layout, beat, life } = battle;
  const { seat, shadow, ring, pointer } = fighter;
  const figure = transformOf(battle, entity);
  figure.visible = seat < layout.seats.length;
  const hasTurn = figure.visible && seat === beat.active && !beat.outcome;
  setVisible(battle, shadow, figure.visible);
  setVisible(battle, ring, hasTurn);
  setVisible(battle, pointer, hasTurn && layout.seats.length > 1);
  if (!figure.visible) return;

  const { x, y } = layout.seats[seat];
  const ownMs = life * (battle.nowMs + seat * 3130);
  const isWatching = beat.party === "attack" && seat !== (beat.active ?? 0);
  const stance = avatarStance(isWatching ? "idle" : beat.party, battle.progress, ownMs, fighter.stance);
  const breath = Math.sin(ownMs / 330);
  const stretch = 1 + life * (stance.stretch - 1) + 0.012 * breath;
  const { originY } = setPose(battle, entity, stance.pose);
  figure.z = y;
  move(battle, entity, x + life * stance.forward, y - (fighter.hovers ? HOVER + 3 * breath : 0) - life * stance.lift);
  scale(battle, entity, 1 / stretch, stretch);
  move(battle, shadow, figure.x + 2, y);
  move(battle, ring, figure.x, y);
  move(battle, pointer, figure.x, figure.y - originY - 6 + 3 * breath);
});
