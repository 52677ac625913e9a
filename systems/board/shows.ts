import { Sprite } from "pixi.js";
import type { GameEvent } from "../../components/event";
import type { SoundPlayer } from "../render/sound-player";
import type { Sparks } from "./actors/sparks";

import { clamp, mix, type Point, smooth } from "./layout/geometry";
import { shortcutAt } from "./layout/trail";
import type { Operator } from "./operator";
import type { Studio } from "./studio";
import type { Tiles } from "./terrain/tiles";
import { HOP_MS, hop, type Walker } from "./walker";

/** What the longer animations are staged with. */
export interface Theatre {
  studio: Studio;
  walkers: Walker[];
  operator: Operator;
  tiles: Tiles;
  sparks: Sparks;
  sound: SoundPlayer;
  /** Moves what is shown past an event, and tells everything that draws it. */
  reveal(event: GameEvent): void;
  cue(actor: string, kind: string): void;
}

type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

const REPAINT_WAIT_MS = 1500;
const MOST_SHORTCUT_HOPS = 6;

async function repaint({ studio: { timeline, camera }, tiles }: Theatre): Promise<void> {
  if (timeline.lively) await timeline.waitFor(tiles.prepare(camera.left), REPAINT_WAIT_MS);
}

/** Hops a token to its next space, or along a shortcut's boardwalk. */
export async function showStep(theatre: Theatre, event: EventOf<"stepped">): Promise<void> {
  const { studio, walkers, sparks, sound } = theatre;
  const { spaces, shortcuts } = studio.layout.trail;
  const [start, end] = [spaces[event.from - 1], spaces[event.to - 1]];
  const shortcut = event.way === "shortcut" ? shortcuts.find(({ from }) => from === event.from) : undefined;
  const hops = shortcut ? clamp(Math.round((shortcut.east - shortcut.west) / 140), 1, MOST_SHORTCUT_HOPS) : 1;
  const stop = (index: number): Point => {
    const x = mix(start.x, end.x, index / hops);
    return shortcut && index % hops !== 0 ? { x, y: shortcutAt(shortcut, x) + 14 } : index === 0 ? start : end;
  };
  theatre.reveal(event);
  for (let index = 0; index < hops; index++) {
    const [from, to] = [stop(index), stop(index + 1)];
    await studio.timeline.play(HOP_MS, (progress) => hop(walkers[event.seat], from, to, progress));
    sound.play(event.way === "back" ? "step-back" : "step", { rate: 1 + (event.to % 6) * 0.04 });
    sparks.burst("dust", { x: to.x, y: to.y - 14 }, 4, 52);
  }
  theatre.cue(`space ${event.to}`, "dip");
}

async function deliver({ studio, sparks }: Theatre, model: string | undefined, at: Point): Promise<void> {
  if (!model || !studio.timeline.lively) return;
  const picture = studio.picture({ model, outline: 3 });
  const gift = studio.layers.sparks.addChild(new Sprite());
  await studio.timeline.play(950, (progress) => {
    const fall = clamp(progress / 0.45);
    const bounce = Math.abs(Math.sin(clamp((progress - 0.45) / 0.4) * Math.PI));
    gift.texture = picture.texture;
    gift.position.set(at.x, at.y - (1 - fall * fall) * 420 - bounce * 34);
    gift.scale.set(Math.min(1.6, 130 / Math.max(picture.texture.width, picture.texture.height)));
    if (progress === 1) gift.destroy();
  });
  sparks.burst("cloud", { x: at.x, y: at.y - 30 }, 12, 105);
}

/** A Solution drops onto a polluter. The scenery changes behind a puff, colour returns, and the space turns blue. */
export async function showCleaning(theatre: Theatre, event: EventOf<"spot-cleaned">): Promise<void> {
  const { studio, operator, sparks, sound } = theatre;
  const space = studio.layout.trail.spaces[event.space - 1];
  const site = studio.layout.sites.find((each) => each.space === event.space) ?? space;
  await operator.visit((site.x + space.x) / 2);
  await deliver(theatre, studio.content.solutions.get(event.solution ?? "")?.model, site);
  sound.play("clean");
  theatre.reveal(event);
  if (event.spot !== event.was) theatre.cue(`space ${event.space}`, "change");
  sparks.burst("sparkle", { x: space.x, y: space.y - 24 }, 8, 90);
  await repaint(theatre);
  sparks.burst("sparkle", { x: site.x, y: site.y - 50 }, 16, 170);
  await studio.timeline.play(event.solution ? 1150 : 700);
}

/** Counts a city's AQHI to its new reading. After a cleaning the camera goes there to watch. */
export async function showAirChange(theatre: Theatre, event: EventOf<"air-changed">): Promise<void> {
  const { studio, operator, sparks, sound } = theatre;
  const city = studio.layout.cities.find(({ space }) => space === event.space);
  if (!city || !operator.isAway() || !studio.timeline.lively) return theatre.reveal(event);
  await operator.visit(city.x);
  await studio.timeline.play(200);
  const ticks = Math.min(6, Math.abs(event.aqhi - event.before));
  for (let tick = 1; tick <= ticks; tick++) {
    theatre.reveal({ ...event, aqhi: Math.round(mix(event.before, event.aqhi, tick / ticks)) });
    sound.play("tick", { rate: 1 + tick * 0.1 });
    await studio.timeline.play(300);
  }
  if (event.aqhi < event.before) sparks.burst("sparkle", { x: city.x, y: city.y - 90 }, 18, 200);
  await studio.timeline.play(800);
}

/** Sparkles run along a hidden path, and its thicket gives way to a boardwalk. */
export async function showShortcut(theatre: Theatre, event: EventOf<"shortcut-opened">): Promise<void> {
  const { studio, operator, sparks, sound } = theatre;
  const shortcut = studio.layout.trail.shortcuts.find(({ from }) => from === event.from);
  if (!shortcut) return theatre.reveal(event);
  const east = Math.min(shortcut.east, shortcut.west + studio.camera.width * 0.8);
  await operator.visit((shortcut.west + east) / 2);
  sound.play("shortcut");
  theatre.reveal(event);
  await repaint(theatre);
  for (let step = 1; step <= 6; step++) {
    const x = mix(shortcut.west, east, smooth(step / 7));
    sparks.burst("sparkle", { x, y: shortcutAt(shortcut, x) }, 5, 60);
    await studio.timeline.play(120);
  }
  await studio.timeline.play(500);
}
