import { add, defineComponent, type EntityId, system } from "../../render";
import { move, scale, setVisible, spawnSprite, transformOf } from "../../render/entities";
import { wave } from "../../render/motion";
import { bake, type Texture } from "../../render/textures";
import type { BoardScene } from "../board";
import { hash } from "../layout/geometry";
import type { Landmark } from "../layout/regions";
import { shotOf } from "../terrain/painter";
import { type Fitting, fitTo, spawnShadow } from "./standing";

const ROTOR_TURN_MS = 6000;

const MovingLandmark = defineComponent<
  Fitting & { landmark: Landmark; texture: Texture; shadow: EntityId; wheel?: EntityId }
>();

/** Makes a landmark that moves. Any other is painted into the land. */
export function spawnLandmark(board: BoardScene, landmark: Landmark): EntityId[] {
  const { x, y, feature, room } = landmark;
  const { rotor, motion, scale = 1 } = feature;
  if (!motion && !rotor) return [];
  const { models, layers } = board;
  const texture = bake(board, shotOf(models, feature));
  const [shadow, body] = [spawnShadow(board, 20, x + 5, y), spawnSprite(board, layers.landmarks, texture)];
  const wheel = rotor && spawnSprite(board, layers.landmarks, shotOf(models, { model: rotor.model, scale }));
  add(board, body, MovingLandmark, { landmark, texture, shadow, wheel, room, fitted: null, fit: 1 });
  return wheel ? [shadow, body, wheel] : [shadow, body];
}

/** Makes a boat bob, an animal hop, a balloon float and a turbine turn. */
export const landmarkSystem = system(MovingLandmark, (board: BoardScene, entity, row) => {
  const { landmark, texture, shadow, wheel } = row;
  const { x, y, feature, isAfloat } = landmark;
  const { motion, rotor } = feature;
  const fit = fitTo(row, texture);
  const phase = hash(x, y);
  const hop = motion === "hop" && wave(board, 5200, phase) > 0.86 ? Math.abs(wave(board, 5200 / 6, phase * 6)) * 9 : 0;
  const swell = motion === "bob" ? 2.5 : motion === "float" ? 9 : 0;
  const body = transformOf(board, entity);
  body.x = x + wave(board, 9000, phase) * swell * 2;
  body.y = y + wave(board, 3100, phase) * swell - hop - (motion === "float" ? 50 : 0);
  body.rotation = swell > 0 ? wave(board, 3700, phase) * 0.035 : 0;
  scale(board, entity, fit);
  setVisible(board, shadow, !isAfloat && texture.bitmap !== null);
  scale(board, shadow, Math.min(texture.width * fit, 80) / 50);
  if (!wheel || !rotor) return;
  move(board, wheel, body.x, body.y - rotor.height * (feature.scale ?? 1) * fit);
  scale(board, wheel, fit);
  transformOf(board, wheel).rotation = (board.nowMs / ROTOR_TURN_MS + phase) * Math.PI * 2;
});
