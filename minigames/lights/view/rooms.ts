import { add, defineComponent, entitiesWith, type EntityId, get, system } from "../../../systems/render";
import { fade, setTexture, spawnGroup, spawnSprite, transformOf } from "../../../systems/render/entities";
import { approach, linear, tween } from "../../../systems/render/motion";
import { bake, paint, type Pen, type Texture } from "../../../systems/render/textures";
import { sparkle } from "../../../systems/render/celebrate";
import { paintGlow } from "../../../systems/render/shapes";
import type { MinigameScene } from "../../scene";
import { onCue } from "../../shared/cues";
import { block, fillPath } from "../../shared/painting";
import { areaOf, lampOf, ROOM, roomsOf, type LightsWorld } from "../rules/house";

const SHADES = ["coral", "teal", "violet"];

/** A room's model is placed by the middle of its floor, which is this far above the floor's front edge. */
const FLOOR_MIDDLE = 12;

/** On the group that hangs from a room's ceiling. */
const Lamp = defineComponent<{
  room: EntityId;
  shade: EntityId;
  light: EntityId;
  dark: EntityId;
  lit: Texture;
  unlit: Texture;
}>();

function paintBeam(pen: Pen): void {
  const beam = pen.createLinearGradient(0, 0, 0, 140);
  beam.addColorStop(0, "#FFE94AB0");
  beam.addColorStop(1, "#FFE94A08");
  fillPath(pen, beam, "M90 0H130L220 140H0Z");
}

/** The rooms' walls and furniture. */
export function spawnRooms(scene: MinigameScene<LightsWorld>): void {
  roomsOf(scene.world).forEach((room, slot) => {
    const { y, height } = areaOf(slot);
    const model = `lights-${scene.world.components.Room.kind[room]}`;
    spawnSprite(scene, scene.root, { model }, { x: lampOf(slot).x, y: y + height - FLOOR_MIDDLE });
  });
}

/** What goes over each room: the dark, and a lamp with its beam. */
export function spawnLamps(scene: MinigameScene<LightsWorld>): void {
  const unlit = bake(scene, { model: "lights-lamp", pose: "off", colours: { shade: "#5A5FB0" } });
  const beam = paint(scene, 220, 140, paintBeam, { x: 0.5, y: 0 });
  const gloom = paint(scene, ROOM.width, ROOM.height, (pen) => block(pen, "#1A1880", 0, 0, ROOM.width, ROOM.height));
  const halo = paintGlow(scene, "#FFF8C0");
  roomsOf(scene.world).forEach((room, slot) => {
    const lit = bake(scene, { model: "lights-lamp", colours: { shade: SHADES[slot % SHADES.length] } });
    const dark = spawnSprite(scene, scene.root, gloom, areaOf(slot));
    const lamp = spawnGroup(scene, scene.root, { x: lampOf(slot).x, y: areaOf(slot).y });
    const light = spawnGroup(scene, lamp, { alpha: Number(scene.world.components.Room.lit[room]) });
    spawnSprite(scene, light, beam, { y: 30 });
    spawnSprite(scene, light, halo, { y: 40, scale: 0.55 });
    add(scene, lamp, Lamp, { room, shade: spawnSprite(scene, lamp, lit), light, dark, lit, unlit });
  });
}

/** Swings a lamp that has been switched, with a sparkle if it went off. */
export const swingSystem = onCue((scene, cue) => {
  if (cue.name === "off") sparkle(scene, cue);
  const entity = entitiesWith(scene, Lamp).find((lamp) => get(scene, lamp, Lamp).room === cue.entity);
  if (entity === undefined) return;
  const lamp = transformOf(scene, entity);
  tween(scene, entity, 900, (time) => void (lamp.rotation = Math.sin(time * 13) * (1 - time) * 0.2), linear);
});

/** Fades each room between its light and the dark. */
export const lampSystem = system(
  Lamp,
  (scene: MinigameScene<LightsWorld>, _, { room, shade, light, dark, lit, unlit }) => {
    const isLit = scene.world.components.Room.lit[room];
    const brightness = approach(transformOf(scene, light).alpha, Number(isLit), scene.elapsedMs, 35);
    fade(scene, light, brightness);
    fade(scene, dark, (1 - brightness) * 0.68);
    setTexture(scene, shade, isLit ? lit : unlit);
  },
);
