import * as v from "valibot";
import { LanguageTagSchema } from "../../../../content/schema/basics";
import { TokenSchema } from "../../../classroom/protocol/codes";
import { RoomNameSchema, type Device, type Room } from "../../../classroom/protocol/rooms";
import { SHEET_FORMATS } from "../../../classroom/protocol/sheet-formats";
import { route } from "../../../net/route";
import type { Revised } from "../../../net/updates";
import { EDGES, type Edge } from "../rules/edges";
import type { Frame } from "../rules/frame";
import { FOLDER_IDS, SettingsSchema, type PondSettings, type Setup } from "../rules/settings";
import { MODES, THINGS, VERBS, type WayToPlay } from "../rules/vocabulary";

/** The seats that one device each can hold. */
export const SEATS = ["conductor", ...EDGES] as const;

/** One of {@link SEATS}. */
export type Seat = (typeof SEATS)[number];

/** A seat, or a place among those who watch. */
export type Role = Seat | "spectator";

/** Everything on the board that can be pressed: a word, a folder, or one of its three tools. */
export const SYMBOLS = [...VERBS, ...THINGS, ...FOLDER_IDS, "back", "clear", "go"] as const;

/** One of {@link SYMBOLS}. */
export type BoardSymbol = (typeof SYMBOLS)[number];

/** A room for Hippo Pond. */
export type PondRoom = Room<PondSettings>;

/** Who sits where in a room, and how far its present match is. */
export interface Pond extends Revised {
  stage: "gathering" | "playing" | "over";
  /** How many matches have been started. */
  match: number;
  mode: WayToPlay;
  seats: Partial<Record<Seat, { device: string; nickname: string }>>;
  /** The devices that have chosen to watch. */
  spectators: string[];
  /** Null while gathering. */
  setup: Setup | null;
  /** The last moment of a match that is over. */
  ending: Frame | null;
}

/** A frame from the process that runs the match. */
export interface SentFrame extends Frame, Revised {
  match: number;
  /** Why the pond is standing still, if it is. */
  hold: "paused" | "no-conductor" | null;
}

/** What a device and a facilitator are both told. */
export interface PondState {
  room: PondRoom;
  pond: Pond;
  frame?: SentFrame;
}

/** What a device is told. */
export type SeatState = PondState & { device: Device };

/** What a facilitator is told. */
export type PanelState = PondState & { devices: Device[] };

/** A device's role, or null until it has picked one. */
export function roleOf({ seats, spectators }: Pond, device: string): Role | null {
  return SEATS.find((seat) => seats[seat]?.device === device) ?? (spectators.includes(device) ? "spectator" : null);
}

const Match = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e6));

/** Starts the next match, stops this one early, or goes back to the seats after it. A repeat does nothing. */
const Lead = { action: v.picklist(["start", "stop", "gather"]), match: Match };

/** What a device can ask. A press or a launch has an `id` from `newToken`, so that sending it again counts once. */
export const POND_REQUESTS = {
  /** `table-full` if another device has the seat, and `table-started` for a hippo's seat during a match. */
  sit: v.strictObject({ role: v.nullable(v.picklist([...SEATS, "spectator"])) }),
  steer: v.strictObject({ aim: v.pipe(v.number(), v.finite()) }),
  /** The rest are the conductor's alone. */
  "pick-mode": v.strictObject({ mode: v.picklist(MODES) }),
  lead: v.strictObject(Lead),
  press: v.strictObject({ id: TokenSchema, match: Match, symbol: v.picklist(SYMBOLS) }),
  launch: v.strictObject({
    id: TokenSchema,
    match: Match,
    verb: v.nullable(v.picklist(VERBS)),
    thing: v.nullable(v.picklist(THINGS)),
  }),
};

/** One hippo's score at the end of a match. A robot has no nickname. */
export interface Result {
  match: number;
  mode: WayToPlay;
  edge: Edge;
  nickname: string | null;
  score: number;
}

const OfRoom = { room: TokenSchema };

/** The forms in which a pond's log can be downloaded, the usual one first. */
export const LOG_FORMATS = [...SHEET_FORMATS, "json"] as const;

/** A facilitator's routes. Pausing, ending, deleting, renaming and removing are those of any room. */
export const POND_ROUTES = {
  openPond: route<{ room: PondRoom }>()(
    "POST",
    "teacher/pond-rooms",
    v.strictObject({
      name: v.optional(RoomNameSchema, ""),
      language: v.optional(LanguageTagSchema, "en"),
      settings: SettingsSchema,
    }),
  ),
  /** A match under way keeps the settings that it started with. */
  changePond: route()("PUT", "teacher/rooms/:room/pond", v.strictObject({ ...OfRoom, settings: SettingsSchema })),
  lead: route()("POST", "teacher/rooms/:room/pond/lead", v.strictObject({ ...OfRoom, ...Lead })),
  /** Gives a device the conductor's seat, whoever has it, so that no child has to be quick to get it. */
  appoint: route()("POST", "teacher/rooms/:room/pond/appoint", v.strictObject({ ...OfRoom, device: TokenSchema })),
  freeSeat: route()("POST", "teacher/rooms/:room/pond/free", v.strictObject({ ...OfRoom, seat: v.picklist(SEATS) })),
  results: route<{ results: Result[] }>()("GET", "teacher/rooms/:room/pond/results", v.strictObject(OfRoom)),
  /** A download of the whole log. */
  log: route()(
    "GET",
    "teacher/rooms/:room/pond/log/:format",
    v.strictObject({ ...OfRoom, format: v.picklist(LOG_FORMATS) }),
  ),
};
