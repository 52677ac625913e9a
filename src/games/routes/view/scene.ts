import { openFramedScene, type FramedScene } from "../../../platform/framed-scene";
import { highContrast, settings } from "../../../platform/settings";
import type { Layout } from "./layout";
import type { RouteWorld } from "../rules/world";
import { createSpace, type SpaceView } from "./space";

/** Bakes a level and keeps it fitted to an empty part of the page. */
export function openSpace(world: RouteWorld, layout: Layout, frame: HTMLElement): Promise<FramedScene<SpaceView>> {
  const { id, coach = false } = world.level;
  const options = { isPlain: highContrast.peek(), showsPath: coach || settings.peek().relaxed };
  return openFramedScene({
    frame,
    focus: layout.focus,
    hero: "scientist",
    seed: id,
    create: (studio) => createSpace(studio, world, layout, options),
  });
}
