import type { SortingWorld } from "../../../minigames/sorting/rules/world";
import type { Script } from "../../support/minigame-script";
import { rightBin, sorting } from "../../support/sorting-script";

export const script: Script<SortingWorld> = {
  story: "MG.10",
  plays: [
    [0, 0],
    [3, 0],
    [4, -1],
    [6, -1],
    [7, -2],
  ].map(([count, pompoms]) => ({
    title: `${count} right and 3 wrong`,
    pompoms,
    values: { count },
    player: sorting(count, 3),
  })),
  best: rightBin,
};
