import { query } from "bitecs";
import { Container } from "pixi.js";
import { shuffled } from "../../components/random";
import type { Box, Pen, Studio } from "../contract";
import type { Tweens } from "../kit/motion";
import { CENTRE, place } from "../kit/shapes";
import { TRIP_MS } from "./rules/course";
import { laneY, ROAD, sceneX, type TransitWorld } from "./rules/state";

/** From an obstacle's near edge, where the nose stops, to its middle. */
const HALF_WIDTH = 44;

/** A warning shows at the screen's edge while roadworks are this far beyond it. */
const WARNING_UNITS = 300;

const SQUARE = 18;
const PEOPLE = [
  { skin: "#E2A372", coat: "#8A5CF0", hair: "#3D2B45" },
  { skin: "#FFD0AE", coat: "#14C2C0", hair: "#F2B632" },
  { skin: "#94593A", coat: "#FF8FB1", hair: "#2A1B33" },
  { skin: "#F0BE90", coat: "#1E7FF0", hair: "#E4E4F0" },
];

function paintWarning(pen: Pen): void {
  const diamond = new Path2D("M32 4L60 32L32 60L4 32z");
  pen.fillStyle = "#FF9A3D";
  pen.strokeStyle = "#1F2450";
  pen.lineWidth = 4;
  pen.fill(diamond);
  pen.stroke(diamond);
  pen.lineWidth = 7;
  pen.stroke(new Path2D("M32 19V33M32 44v.1"));
}

function paintFinish(pen: Pen): void {
  for (let square = 0; square < ROAD.laneHeight / 2; square++) {
    pen.fillStyle = square % 2 ? "#1F2450" : "#FFFFFF";
    pen.fillRect((square % 3) * SQUARE, Math.floor(square / 3) * SQUARE, SQUARE, SQUARE);
  }
}

/** What comes down the lanes: roadworks with their warnings, riders at their stops, and the station. */
export async function createRoadside(
  world: TransitWorld,
  studio: Studio,
  tweens: Tweens,
): Promise<{ root: Container; resize(visible: Box): void; frame(): void }> {
  const { Obstacle, Rider } = world.components;
  const root = new Container({ sortableChildren: true });
  const stand = (zIndex: number, y = zIndex): Container => root.addChild(new Container({ y, zIndex }));
  const warning = studio.paint(64, 64, paintWarning, CENTRE);
  const people = shuffled(studio.random, PEOPLE);
  const [station, stop, obstacles, riders] = await Promise.all([
    studio.bake({ model: "transit-station" }),
    studio.bake({ model: "transit-stop" }),
    Promise.all(
      [...query(world, [Obstacle])].map(async (entity) => {
        const y = laneY(Obstacle.lane[entity]);
        const thing = stand(y);
        place(
          thing,
          await studio.bake({ model: `transit-${Obstacle.kind[entity]}`, shadow: true, outline: 2.5 }),
          HALF_WIDTH,
        );
        return { entity, thing, sign: place(stand(1000, y - 28), warning) };
      }),
    ),
    Promise.all(
      [...query(world, [Rider])].map(async (entity, turn) => {
        const shot = { model: "transit-rider", colours: people[turn % people.length], outline: 2 };
        const poses = await Promise.all(["plain", "cheer"].map((pose) => studio.bake({ ...shot, pose })));
        const thing = stand(laneY(Rider.lane[entity]) + 22);
        return { entity, thing, poses, person: place(thing, poses[0], 0, -6) };
      }),
    ),
  ]);
  for (const { thing } of riders) thing.addChildAt(place(thing, stop), 0);
  const finish = stand(0, ROAD.y);
  place(finish, studio.paint(SQUARE * 3, ROAD.laneHeight * 3, paintFinish));
  place(finish, station, 150, -2);
  let edge = 0;

  return {
    root,
    resize: ({ x, width }) => void (edge = x + width),
    frame() {
      finish.x = sceneX(world, TRIP_MS);
      finish.visible = finish.x < edge + 100;
      for (let at = 0; at < obstacles.length; at++) {
        const { entity, thing, sign } = obstacles[at];
        thing.x = sceneX(world, Obstacle.atMs[entity]);
        thing.visible = Math.abs(thing.x) < edge + 100;
        sign.x = edge - 44;
        sign.visible = thing.x > edge - 20 && thing.x < edge + WARNING_UNITS;
        sign.scale.set(1 + tweens.wave(600) * 0.08);
      }
      for (let at = 0; at < riders.length; at++) {
        const { entity, thing, poses, person } = riders[at];
        thing.x = sceneX(world, Rider.atMs[entity]);
        thing.visible = Math.abs(thing.x) < edge + 100;
        person.visible = !Rider.aboard[entity];
        person.texture = poses[tweens.wave(700, entity / 3) > 0 ? 1 : 0];
      }
    },
  };
}
