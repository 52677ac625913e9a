import type { Minigame } from "./scene";

/** Every minigame by its id, which is also the name of its folder. Each is fetched when first played. */
export const CATALOGUE: ReadonlyMap<string, () => Promise<{ minigame: Minigame }>> = new Map(
  Object.entries({
    bike: () => import("./bike/view"),
    biofilter: () => import("./biofilter/view"),
    "clean-air": () => import("./clean-air/view"),
    compost: () => import("./compost/view"),
    energy: () => import("./energy/view"),
    lights: () => import("./lights/view"),
    mask: () => import("./mask/view"),
    recycling: () => import("./recycling/view"),
    transit: () => import("./transit/view"),
    trees: () => import("./trees/view"),
  }),
);
