import { nextBetween, pick } from "../../../components/random";
import type { Scene } from "../../../systems/render";
import { spawnCover, spawnSprite } from "../../../systems/render/entities";
import { paint, type Pen } from "../../../systems/render/textures";
import { paintDulled, paintRamp, type Corner } from "../../../systems/render/shapes";
import { spawnBand, spawnCliff } from "../../../systems/scenery/land";
import { VEILS, spawnSky } from "../../../systems/scenery/sky";
import { bind } from "../../shared/bindings";
import { block, disc, tile } from "../../shared/painting";
import { SPRITE_COUNT } from "../rules/state";
import type { RoomScene } from "./scene";

/** The colour that smoke lends to everything indoors. */
export const INDOOR_VEIL = "#7D7488";

/** The middle of each window. */
export const WINDOWS = [-190, 190].map((x) => ({ x, y: 140 }));

const ROOM = { x: -490, y: -30, width: 980, height: 540 };
const PANE = { width: 170, height: 170 };
const FLOOR_Y = 335;
const SMOKY_SKY = ["#7E6C78", "#C29A80", "#F0B57E"];
const SMOKE_SPAN = 1700;
const WALLPAPERS = [
  ["#FFD98A", "#FFE4A6", "#35B8B0"],
  ["#A8E6D4", "#C0F0E0", "#FF8F78"],
  ["#FFC4C0", "#FFD6CE", "#7C8CE8"],
];

function paintRoom(pen: Pen, [paper, stripe, panel]: string[]): void {
  const { x: left, y: top, width, height } = ROOM;
  pen.translate(-left, -top);
  block(pen, paper, left, top, width, height);
  for (let x = left + 18; x < -left; x += 70) block(pen, stripe, x, top, 35, height);
  block(pen, panel, left, 258, width, 80);
  for (let x = left + 16; x < -left; x += 98) block(pen, "#FFFFFF30", x, 276, 68, 36);
  for (const y of [252, FLOOR_Y - 12]) block(pen, "#FFF8E7", left, y, width, 12);
  for (let row = 0; row < 7; row++) {
    const y = FLOOR_Y + row * 25;
    block(pen, ["#E9A866", "#F0B574", "#E39F5E"][row % 3], left, y, width, 26);
    for (let x = left + ((row * 83) % 210); x < -left; x += 210) block(pen, "#C9834A", x, y, 2, 25);
  }
  block(pen, "#23306B22", left, FLOOR_Y, width, 9);
  [panel, "#FFF8E7", "#FF6450", "#FFC933", "#FFF8E7"].forEach((colour, ring) => {
    disc(pen, colour, 0, 446, 270 - ring * 34, 50 - ring * 7);
  });
  for (const { x, y } of WINDOWS) pen.clearRect(x - PANE.width / 2, y - PANE.height / 2, PANE.width, PANE.height);
  for (const x of [left, -left - 18]) block(pen, "#B9744A", x, top, 18, height);
  for (const y of [top, top + height - 16]) block(pen, "#B9744A", left, y, width, 16);
}

function paintRoof(pen: Pen): void {
  const corner = (column: number, row: number): Corner => {
    const inset = (6 - row) * 34;
    return [inset + ((1100 - inset * 2) * column) / 12, row * 36];
  };
  tile(pen, 12, 6, corner, (column, row) => ["#C2574A", "#B54E48", "#CC6350"][(column + row * 2) % 3]);
  block(pen, "#FFF8E7", 0, 212, 1100, 14);
}

function spawnOutside(scene: Scene): void {
  const { random, root } = scene;
  spawnSky(scene, root, 230, SMOKY_SKY, random);
  spawnBand(scene, root, { top: 190, height: 360, colour: "#8FA060", roll: 22 });
  spawnCliff(scene, root, 546, "#8FA060");
  for (const x of [-700, -620, -545, -240, -150, 140, 235, 550, 630, 720]) {
    const y = Math.abs(x) < 300 ? nextBetween(random, 215, 245) : nextBetween(random, 300, 500);
    spawnSprite(scene, root, { model: "pine", scale: 2, pitch: 10, colours: { leaf: "#6F7A6E" } }, { x, y });
  }
  spawnCover(scene, root, paintRamp(scene, [VEILS.wildfire, VEILS.wildfire]), { alpha: 0.4 });
  for (let turn = 0; turn < 22; turn++) {
    const y = turn % 3 ? nextBetween(random, 80, 220) : nextBetween(random, -560, -260);
    const puff = { model: "cloud", pitch: 10, colours: { cloud: turn % 2 ? "#9A8486" : "#6E6274" } };
    const drifted = (): number => ((turn / 22 + (scene.nowMs * 0.022) / SMOKE_SPAN) % 1) - 0.5;
    bind(scene, spawnSprite(scene, root, puff, { y, alpha: 0.7 }), "x", () => drifted() * SMOKE_SPAN);
  }
}

/** A house with its front wall taken off. The smoke stays outside its shut windows however clean the room gets. */
export function spawnHouse(scene: RoomScene): void {
  spawnOutside(scene);
  const wallpaper = pick(scene.random, WALLPAPERS);
  const room = paint(scene, ROOM.width, ROOM.height, (pen) => paintRoom(pen, wallpaper));
  spawnSprite(scene, scene.root, room, ROOM);
  const stale = spawnSprite(scene, scene.root, paintDulled(scene, room, INDOOR_VEIL), ROOM);
  bind(scene, stale, "alpha", () => 1 - scene.swallowed / SPRITE_COUNT, 180);
  spawnSprite(scene, scene.root, paint(scene, 1100, 226, paintRoof, { x: 0.5, y: 1 }), { y: ROOM.y + 2 });
}
