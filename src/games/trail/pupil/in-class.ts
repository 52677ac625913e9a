import type { BoardRoom } from "../protocol/room";
import type { Device } from "../../../classroom/protocol/rooms";
import type { ClassSeat } from "./seat/class-seat";

/** What every screen of a seated pupil is given. */
export interface InClass {
  classSeat: ClassSeat;
  room: BoardRoom;
  device: Device;
  /** Lets the next child take a seat of their own at this device. This seat and its game are kept. */
  handOver(): void;
}
