import type { Input, Point } from "../../contract";
import { send } from "./turns";
import { areaOf, currentItem, type Bin, type SortingWorld } from "./world";

/** A shorter swipe puts the item back. */
const SWIPE = 70;

/** A swipe may miss a bin by this many radians. One halfway between two bins means neither. */
const AIM = 0.4;

function binAt({ yard }: SortingWorld, at: Point): Bin | undefined {
  return yard.bins.find((bin) => {
    const { x, y, width, height } = areaOf(bin);
    return at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
  });
}

function binTowards({ yard }: SortingWorld, across: number, down: number): Bin | undefined {
  const length = Math.hypot(across, down);
  if (length < SWIPE) return undefined;
  return yard.bins.find((bin) => {
    const { y, height } = areaOf(bin);
    const [toX, toY] = [bin.x - yard.home.x, y + height / 2 - yard.home.y];
    return (across * toX + down * toY) / (length * Math.hypot(toX, toY)) > Math.cos(AIM);
  });
}

function drag(world: SortingWorld, grip: Point, to: Point, letsGo: boolean): void {
  const { Item, Sorter } = world.components;
  const { home } = world.yard;
  const item = currentItem(world);
  const [across, down] = [to.x - grip.x, to.y - grip.y];
  const bin = binAt(world, to) ?? binTowards(world, across, down);
  const follows = bin || !letsGo;
  Item.x[item] = home.x + (follows ? across : 0);
  Item.y[item] = home.y + (follows ? down : 0);
  Item.target[item] = bin?.id ?? null;
  if (!letsGo) return;
  Sorter.grip[world.round] = null;
  if (bin) send(world, bin);
}

/** Sends the waiting item to the bin that is pressed, tapped, dropped on or swiped at. */
export function aim(world: SortingWorld, input: Input): void {
  const { Item, Sorter } = world.components;
  const grip = Sorter.grip[world.round];
  if (Item.phase[currentItem(world)] !== "ready" || input.type === "swipe") return;
  if (input.type === "move" || input.type === "up") {
    if (grip) drag(world, grip, input, input.type === "up");
    return;
  }
  const bin = input.type === "press" ? world.yard.bins.find(({ id }) => id === input.control) : binAt(world, input);
  if (bin) send(world, bin);
  else if (input.type === "down") Sorter.grip[world.round] = { x: input.x, y: input.y };
}
