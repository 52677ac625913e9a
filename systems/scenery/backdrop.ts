import type { EntityId, Scene } from "../render";
import { spawnBand, spawnCliff, type Band } from "./land";
import { spawnProps, type Prop } from "./props";
import { spawnSky } from "./sky";

/** A band of ground, a row of models, or the land's edge with the colour of its lip. */
export type BackdropRow = Band | Prop[] | { edge: number; lip?: string };

/** Layers of land, from back to front. */
export function spawnLayers(scene: Scene, parent: EntityId, layers: readonly BackdropRow[]): EntityId[] {
  return layers.map((layer) => {
    if (Array.isArray(layer)) return spawnProps(scene, parent, layer);
    return "edge" in layer ? spawnCliff(scene, parent, layer.edge, layer.lip) : spawnBand(scene, parent, layer);
  });
}

/** A landscape that does not scroll: a clear sky down to a horizon, then some layers. */
export function spawnBackdrop(scene: Scene, horizon: number, layers: readonly BackdropRow[]): void {
  spawnSky(scene, scene.root, horizon);
  spawnLayers(scene, scene.root, layers);
}
