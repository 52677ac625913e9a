import type { EntityId } from "bitecs";
import { Cover, Pinned } from "../../components/view/camera";
import { each } from "../../components/view/component";
import type { Size } from "../../components/geometry";
import { move, scale, stretch, transformOf } from "./entities";
import { type Fit, visibleBox } from "./fit";
import type { Scene } from "./scene";

/** Points a scene's camera so that the scene lies on a page as a fit says. */
export function aimCamera(scene: Scene, fit: Fit, page: Size): void {
  Object.assign(scene.camera, visibleBox(fit, page.width, page.height), { zoom: fit.scale });
  scene.isResized = true;
}

/** A length in scene units, rounded to whole pixels of the canvas. A picture on whole pixels is copied, not resampled. */
export function snap(scene: Scene, length: number): number {
  const density = scene.camera.zoom * scene.resolution();
  return Math.round(length * density) / density;
}

function pin(scene: Scene, entity: EntityId): void {
  transformOf(scene, entity).x = snap(scene, scene.camera.x);
}

function cover(scene: Scene, entity: EntityId): void {
  const { x, y, width, height } = scene.camera;
  // A stretched texture fades at its edges, so they are kept off the screen.
  move(scene, entity, snap(scene, x) - width, y - 12);
  stretch(scene, entity, width * 3, height + 24);
}

/** Moves the root so that the screen shows what the camera sees, and keeps what belongs to the screen on it. */
export function cameraSystem(scene: Scene): void {
  const { x, y, zoom } = scene.camera;
  move(scene, scene.root, -snap(scene, x) * zoom, -snap(scene, y) * zoom);
  scale(scene, scene.root, zoom);
  each(scene, Pinned, pin);
  each(scene, Cover, cover);
}
