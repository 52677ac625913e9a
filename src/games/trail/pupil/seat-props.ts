import type { BoardRoom } from "../protocol/room";
import type { Device } from "../../../classroom/protocol/rooms";
import type { Place } from "./seat/class-seat";

/** What every screen of a seated pupil is given. */
export interface Sitting {
  place: Place;
  room: BoardRoom;
  device: Device;
  /** Goes to the title screen. The seat and its game are kept. */
  goHome(): void;
  /** Lets the next child take a seat of their own at this device. This seat and its game are kept. */
  handOver(): void;
}
