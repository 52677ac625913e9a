import type { Pen, Studio } from "../../../../../minigames/contract";
import type { Band } from "../../../../../minigames/kit/land";
import { clumps, FLOWERS, type Prop, sideOn, spaced } from "../../../../../minigames/kit/props";
import type { Shot } from "../../../../../systems/view/bake/baker";
import type { BackgroundId } from "../../cast";
import type { Sky } from "./skies";

/** A background. The fighters stand at y = 0, so what is tall keeps behind them or to the sides. */
export interface Place {
  sky: Sky;
  cloud: string;
  /** The colour of the ground at the land's edge. */
  lip: string;
  /** From back to front. */
  layers(studio: Studio): (Band | Prop[])[];
}

/** Where the land ends. */
export const EDGE = 120;

/** Scenery goes this far each way, which is past the sides of any screen. */
export const REACH = 1700;

const across = (studio: Studio, gap: number): number[] => spaced(studio, -REACH, REACH, gap);
const aside = (studio: Studio, gap: number): number[] => across(studio, gap).filter((x) => Math.abs(x) > 430);
const all = (models: string[], scale: number): Shot[] => models.map((model) => sideOn(model, scale));
const afloat = (model: string, scale: number, yaw = 16): Shot => ({ model, scale, yaw, pitch: 10 });
const ground = (top: number, colour: string, roll = 12): Band => ({ top, height: EDGE + 8 - top, colour, roll });
const row = (shots: Shot[], places: number[], y: number): Prop[] =>
  places.map((x, index) => [shots[index % shots.length], x, y + (index % 2) * 5]);

const peaks = (rock: string, scale: number): Shot[] =>
  ["mountain", "mountain-2", "mountain-3"].map((model) => ({ model, scale, pitch: 10, colours: { rock } }));

function water(top: number, height: number, colour: string, glint = "#FFFFFFA0"): Band {
  const decorate = (pen: Pen, width: number): void => {
    pen.fillStyle = glint;
    for (let x = 12; x < width - 40; x += 47) pen.fillRect(x, 6 + ((x * 7) % (height - 12)), 12 + (x % 22), 2);
  };
  return { top, height, colour, grain: 0.05, decorate };
}

const trail = (colour: string): Band[] => [{ top: -30, height: 90, colour, roll: 10, grain: 0.06 }];
const verge = (studio: Studio, shots: Shot[]): Prop[] => [
  ...clumps(studio, FLOWERS, across(studio, 260), 76),
  ...row(shots, across(studio, 310), 100),
];

const PINES = ["pine", "pine-2", "pine-3"];
const MAPLES = ["red-maple", "orange-maple", "yellow-maple"];
const TOWERS = ["tower", "tower-2", "tower-3", "tower-5", "tower-4"];

/** Every background. */
export const PLACES: Record<BackgroundId, Place> = {
  mountains: {
    sky: { colours: ["#2FA5F5", "#8FDBFF", "#E8FAFF"], sun: { x: -250, y: -262, radius: 28, colour: "#FFF3A6" } },
    cloud: "#FFFFFF",
    lip: "#6FD25E",
    layers: (studio) => [
      row(peaks("#B4CDF5", 0.62), across(studio, 150), -112),
      row(peaks("#9296D6", 0.86), [-1500, -1180, -900, -640, -430, -70, 130, 470, 700, 980, 1260, 1520], -104),
      { top: -120, height: 40, colour: "#54C46A", roll: 12 },
      [...clumps(studio, all(PINES, 0.6), across(studio, 130), -104), [sideOn("chateau", 0.72), -70, -96]],
      water(-94, 56, "#2CC8E8"),
      [
        [afloat("canoe", 0.9), 10, -68],
        [afloat("loon", 0.7), -420, -70],
      ],
      ground(-56, "#86D957"),
      ...trail("#FFE0A3"),
      ground(34, "#6FD25E"),
      [
        ...clumps(
          studio,
          all([...PINES, "aspen"], 1.7),
          aside(studio, 170).map((x) => x * 1.2),
          -36,
        ),
        [sideOn("moose", 1.3, -30), 470, -22],
        [sideOn("tent", 1.4), -470, -22],
        ...verge(studio, all(["bush", "rock"], 1.7)),
      ],
    ],
  },
  city: {
    sky: { colours: ["#7A62E0", "#FF8FB1", "#FFD98A"], sun: { x: -170, y: -190, radius: 44, colour: "#FFF3A6" } },
    cloud: "#FFD9D0",
    lip: "#6FD25E",
    layers: (studio) => [
      row(all(TOWERS.toReversed(), 0.72), across(studio, 62), -102),
      { top: -106, height: 40, colour: "#7CCB62", roll: 4 },
      [
        ...row(
          all(TOWERS, 1.1),
          across(studio, 120).filter((x) => x < -260 || x > 60),
          -88,
        ),
        [sideOn("calgary-tower", 1), -40, -88],
        [sideOn("geodesic-dome", 0.95), -130, -84],
      ],
      { top: -80, height: 34, colour: "#6D6FA3", grain: 0.03 },
      [
        [sideOn("electric-bus", 1, 8), -30, -58],
        [sideOn("coach", 1.2, 8), -640, -58],
      ],
      ground(-54, "#86D957", 2),
      ...trail("#F5A07A"),
      ground(34, "#6FD25E", 4),
      [
        ...row(
          all([...MAPLES, "blossom-tree"], 1.8),
          aside(studio, 110).map((x) => x * 1.12),
          -34,
        ),
        [sideOn("raccoon", 0.9, -20), 450, 44],
        ...verge(studio, all(["bush"], 1.7)),
      ],
    ],
  },
  harbour: {
    sky: { colours: ["#28B6E8", "#9BEBF2", "#FFF6D0"], sun: { x: -330, y: -230, radius: 32, colour: "#FFF3A6" } },
    cloud: "#FFFFFF",
    lip: "#8FD65A",
    layers: (studio) => [
      water(-142, 110, "#1FA8E8"),
      [
        ...row([afloat("turbine", 0.6, 10)], [-760, -690, -610, 420, 500, 570], -138),
        [afloat("ferry", 0.7), -440, -122],
        [afloat("schooner", 1.05), -210, -104],
        [afloat("hill", 1.05), -40, -92],
        [afloat("lighthouse", 1.35), -30, -112],
        [afloat("whale-tail", 0.9), 440, -86],
        [afloat("fishing-boat", 1.1), -370, -72],
        ...row([afloat("sailboat", 0.9), afloat("sea-stack", 1)], [-1300, -1080, -860, 740, 920, 1200], -96),
      ],
      { top: -62, height: 30, colour: "#F2FDFF", roll: 14, grain: 0.02 },
      { ...ground(-55, "#FFE3A6", 14), grain: 0.06 },
      ground(38, "#8FD65A", 18),
      [
        ...row([sideOn("jellybean-houses", 1.8, 14)], [-1150, -590, 640, 1200], -30),
        ...row(all(["windswept-pine"], 1.8), [-1400, -860, 900, 1450], -26),
        [sideOn("lobster-traps", 1.3), 450, 6],
        [sideOn("puffin", 1.1, 30), -450, 30],
        ...verge(studio, all(["shield-rock", "bush"], 1.1)),
      ],
    ],
  },
  arctic: {
    sky: { colours: ["#171A5C", "#2C3C9E", "#39A5C9"], hasAurora: true },
    cloud: "#7C8FE0",
    lip: "#DDEEFF",
    layers: (studio) => [
      row(peaks("#6674D6", 0.5), across(studio, 170), -106),
      water(-108, 70, "#1F6FCB", "#8CFFC4B0"),
      [
        ...row(
          [afloat("iceberg", 1.25), afloat("iceberg", 0.7, 130)],
          [-1200, -900, -660, -380, -130, 420, 720, 1050],
          -84,
        ),
        [afloat("orca", 0.9), -20, -72],
      ],
      { ...ground(-60, "#C3DBFF", 16), grain: 0.07 },
      ...trail("#A5E6FA"),
      { ...ground(36, "#DDEEFF", 16), grain: 0.07 },
      [
        ...clumps(
          studio,
          [sideOn("quests-snowy-pine", 1.4), sideOn("quests-snowy-pine", 1)],
          aside(studio, 190).map((x) => x * 1.35),
          -34,
        ),
        [{ ...sideOn("cabin", 2.2, 34), colours: { roof: "white" } }, -490, -26],
        [sideOn("quests-polar-bear", 1.5, -150), 480, -8],
        ...row([sideOn("quests-ice", 1), sideOn("quests-ice", 0.7, 80)], across(studio, 240), 88),
      ],
    ],
  },
};
