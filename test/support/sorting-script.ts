import { currentItem, type SortingWorld } from "../../minigames/sorting/rules/world";
import { press, type Player } from "./minigame-script";

/** The bin that the waiting item belongs in, if one is waiting. */
export function rightBin(world: SortingWorld): string | undefined {
  const { Item } = world.components;
  return Item.phase[currentItem(world)] === "ready" ? Item.waste[currentItem(world)].bin : undefined;
}

/** Sorts some items right, then some wrong, then stops. */
export function sorting(right: number, wrong = 0): Player<SortingWorld> {
  return (world) => {
    const turn = world.components.Sorter.turn[world.round];
    const wanted = rightBin(world);
    const bin = world.yard.bins.find(({ id }) => (id === wanted) === turn <= right);
    return wanted !== undefined && turn <= right + wrong && bin && press(bin.id);
  };
}
