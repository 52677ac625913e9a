import type { Pack } from "../../../../content/schema/pack";
import type { Command } from "../../../../systems/commands";
import type { BoardRoom } from "../../../games/trail/protocol/room";
import type { Device } from "../../protocol/rooms";
import type { Format } from "../../../save/format";
import { checksumOf } from "../../../save/game";
import type { Snapshot } from "../../../save/snapshot";

/** A class game that runs on this device. The server has its first `from` commands, and `queue` leads on to `snapshot`. */
export interface DeviceGame {
  id: string;
  /** The pupil in each seat, or null for a bot. */
  pupils: (string | null)[];
  snapshot: Snapshot;
  from: number;
  queue: Command[];
}

/** All that a device keeps of one place in a class. */
export interface KeptSeat {
  code: string;
  token: string;
  /** What the server last said. It is null until the server has answered the request to join. */
  seen: { room: BoardRoom; device: Device } | null;
  /** The language that the pupil changed to, if they did. */
  language: string | null;
  game: DeviceGame | null;
}

/** How a seat is stored. */
export const SEAT_FORMAT: Format<KeptSeat> = {
  read: ({ seat, checksum }) => (seat && checksum === checksumOf(seat) ? (seat as KeptSeat) : null),
  write: (seat) => ({ seat, checksum: checksumOf(seat) }),
};

/** How the packs of a seat's room are stored. */
export const ROOM_PACKS_FORMAT: Format<Pack[]> = {
  read: ({ packs }) => (Array.isArray(packs) ? packs : null),
  write: (packs) => ({ packs }),
};
