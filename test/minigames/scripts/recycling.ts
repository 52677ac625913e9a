import type { SortingWorld } from "../../../minigames/sorting/rules/world";
import type { Script } from "../../support/minigame-script";
import { rightBin, sorting } from "../../support/sorting-script";

export const script: Script<SortingWorld> = {
  story: "MG.08",
  plays: [
    [0, 10, 0],
    [6, 3, 0],
    [7, 3, -1],
    [8, 2, -1],
    [8, 1, -2],
    [10, 0, -2],
  ].map(([right, wrong, pompoms]) => ({
    title: `a score of ${right - wrong}`,
    pompoms,
    values: { score: right - wrong, right },
    player: sorting(right, wrong),
  })),
  best: rightBin,
};
