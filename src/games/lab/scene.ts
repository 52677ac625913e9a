import { content } from "../../platform/content";
import { openFramedScene } from "../../platform/framed-scene";
import type { LabWorld } from "./rules";
import { createTown, TOWN_FOCUS, type TownView } from "./view/town";

/** The town, in front on the stage. */
export interface TownScene extends Pick<TownView, "show" | "celebrate"> {
  close(): void;
}

/** Bakes the town and keeps it fitted to an empty part of the page. */
export async function openTown(world: LabWorld, frame: HTMLElement): Promise<TownScene> {
  const children = [...content.peek().characters.values()].map(({ model }) => model);
  const { view, wake, close } = await openFramedScene({
    frame,
    focus: TOWN_FOCUS,
    hero: children[0],
    seed: "lab",
    create: (studio) => createTown(studio, world, children),
  });
  return { show: (next) => (view.show(next), wake()), celebrate: view.celebrate, close };
}
