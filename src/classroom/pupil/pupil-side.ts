import type { JSX } from "preact";
import type { Refusal } from "../../net/refusals";
import type { KeptSeat } from "./seat/format";

/** What a seat's screens are given. */
export interface SeatedProps {
  seat: KeptSeat;
  /** True just after joining, when the pupil has yet to meet their nickname. */
  isNew: boolean;
  /** Goes back to the join screen, with the reason if the seat is gone, and the code to try there. */
  onLeaveSeat(refusal: Refusal | null, code: string): void;
  /** Takes the same seat again. */
  onReturn(): void;
}

/** What a game gives the pupils' pages for its kind of room. It is what `src/games/<id>/pupil/index.tsx` exports. */
export interface PupilSide {
  /** Fetches what a seat needs, and gives its screens. It rejects if that is worth another try. */
  openSeated(props: SeatedProps): Promise<JSX.Element>;
}
