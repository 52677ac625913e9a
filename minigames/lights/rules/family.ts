import { query, type EntityId } from "bitecs";
import { nextBetween, pick, shuffled } from "../../../components/random";
import { spawn } from "../../../components/store";
import { emit, line, timeLeft } from "../../world";
import { areaOf, COLUMNS, describe, floorOf, LADDERS_X, lampOf, ROOM, roomsOf, type LightsWorld } from "./house";

const PEOPLE = ["grandpa", "granny", "chef", "dino", "caped-kid"];
const PETS = ["cat", "dog"];
const SWITCHING_MS = 380;
const STARTLED_MS = 550;

/** The rest between two lights shortens over a round, to leave about a dozen on in all. */
const REST_MS = { first: 2400, last: 1300 };

/** Puts three people and a pet in four of the rooms. */
export function moveIn(world: LightsWorld): void {
  const { random, components } = world;
  const rooms = shuffled(random, roomsOf(world));
  [...shuffled(random, PEOPLE).slice(0, 3), pick(random, PETS)].forEach((kind, index) => {
    const room = rooms[index];
    const slot = components.Room.slot[room];
    const x = lampOf(slot).x + nextBetween(random, -60, 60);
    const speed = PETS.includes(kind) ? 210 : nextBetween(random, 130, 180);
    const place = { room, x, y: floorOf(slot), goalX: x, facing: pick(random, [-1, 1]) };
    spawn(world, components.Walker, { kind, doing: "dawdling", waitMs: 200 + index * 450, speed, ...place });
  });
}

/** Next door, or up or down a ladder. */
function areJoined(from: number, to: number): boolean {
  const sameFloor = floorOf(from) === floorOf(to);
  return sameFloor ? Math.abs(from - to) === 1 : Math.abs(from - to) === COLUMNS && from % COLUMNS !== 1;
}

function setOff(world: LightsWorld, walker: EntityId): void {
  const { Room, Walker } = world.components;
  const from = Room.slot[Walker.room[walker]];
  const nearby = roomsOf(world).filter((room) => areJoined(from, Room.slot[room]));
  const empty = nearby.filter((room) => !Walker.room.includes(room));
  const room = pick(world.random, empty.length > 0 ? empty : nearby);
  Walker.room[walker] = room;
  Walker.goalX[walker] = lampOf(Room.slot[room]).x + nextBetween(world.random, -55, 55);
  Walker.doing[walker] = "walking";
}

const towards = (from: number, to: number, stride: number): number =>
  Math.abs(to - from) <= stride ? to : from + Math.sign(to - from) * stride;

function walk(world: LightsWorld, walker: EntityId): void {
  const { Room, Walker } = world.components;
  const slot = Room.slot[Walker.room[walker]];
  const stride = (Walker.speed[walker] * world.stepMs) / 1000;
  const needsLadder = Walker.y[walker] !== floorOf(slot);
  const x = needsLadder ? LADDERS_X[slot % COLUMNS === 0 ? 0 : 1] : Walker.goalX[walker];
  if (Walker.x[walker] !== x) {
    Walker.doing[walker] = "walking";
    Walker.facing[walker] = Math.sign(x - Walker.x[walker]);
    Walker.x[walker] = towards(Walker.x[walker], x, stride);
  } else if (needsLadder) {
    Walker.doing[walker] = "climbing";
    Walker.y[walker] = towards(Walker.y[walker], floorOf(slot), stride);
  } else {
    Walker.doing[walker] = "dawdling";
    Walker.waitMs[walker] = nextBetween(world.random, 500, 1200);
  }
}

function switchOn(world: LightsWorld, walker: EntityId): void {
  const { Room, Walker, House } = world.components;
  const room = Walker.room[walker];
  const usualMs = REST_MS.last + (REST_MS.first - REST_MS.last) * timeLeft(world);
  House.restMs[world.round] = usualMs * nextBetween(world.random, 0.6, 1.3);
  Room.lit[room] = true;
  Room.litMs[room] = 0;
  Walker.doing[walker] = "switching";
  Walker.waitMs[walker] = SWITCHING_MS;
  emit(
    world,
    { type: "sound", id: "lights-on" },
    { type: "announce", line: describe(world, room) },
    { type: "cue", name: "on", entity: room, ...lampOf(Room.slot[room]) },
  );
}

/** The household wanders from room to room, and now and then switches a light on and runs off. */
export function familySystem(world: LightsWorld): void {
  const { Room, Walker, House } = world.components;
  House.restMs[world.round] -= world.stepMs;
  for (const walker of query(world, [Walker])) {
    const doing = Walker.doing[walker];
    const maySwitch = doing === "dawdling" && House.restMs[world.round] <= 0 && !Room.lit[Walker.room[walker]];
    if (doing === "walking" || doing === "climbing") walk(world, walker);
    else if (maySwitch) switchOn(world, walker);
    else if ((Walker.waitMs[walker] -= world.stepMs) <= 0) setOff(world, walker);
  }
}

/** Makes whoever is still standing in a room jump as it goes dark. It tells whether anyone did. */
export function startle(world: LightsWorld, room: EntityId): boolean {
  const { Room, Walker } = world.components;
  const { x } = areaOf(Room.slot[room]);
  const walker = [...query(world, [Walker])].find(
    (each) =>
      Walker.room[each] === room &&
      Walker.y[each] === floorOf(Room.slot[room]) &&
      Math.abs(Walker.x[each] - x - ROOM.width / 2) < ROOM.width / 2,
  );
  if (walker === undefined) return false;
  const voice = PETS.includes(Walker.kind[walker]) ? Walker.kind[walker] : "person";
  Walker.doing[walker] = "startled";
  Walker.waitMs[walker] = STARTLED_MS;
  emit(
    world,
    { type: "sound", id: `lights-${voice}` },
    {
      type: "pop",
      line: line(`lights.startled.${voice}`),
      tone: "plain",
      x: Walker.x[walker],
      y: Walker.y[walker] - 100,
    },
  );
  return true;
}
