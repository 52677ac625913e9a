import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dismissed, SentOut } from "../../../classroom/pupil/notices";
import { SeatWaiting } from "../../../classroom/pupil/pupil-screen";
import type { SeatedProps } from "../../../classroom/pupil/pupil-side";
import type { KeptSeat } from "../../../classroom/pupil/seat/format";
import { useRoomLanguage } from "../../../classroom/pupil/seat/language";
import { isSentOut } from "../../../classroom/pupil/seat/news";
import { openSeat, type OpenedSeat } from "../../../classroom/pupil/seat/store";
import { pageServer } from "../../../net/client";
import { loadBundle } from "../../../platform";
import { useConnection } from "../../../ui/requests";
import { connectPond } from "../protocol/connection";
import { POND_KIND } from "../protocol/kind";
import type { SeatState } from "../protocol/pond";
import { PondPage } from "../screens/pond-page";
import { loadRecord } from "../screens/saved";
import { usePondSound } from "../screens/sounds";
import { Room } from "./room";

/** Keeps the stored seat up to date, and puts the page in the room's language unless the child has picked another. */
function useKeptSeat(opened: OpenedSeat, state: SeatState | null): void {
  const [kept] = useState({ ...opened.seat });
  const keep = (change: Partial<KeptSeat>) => void opened.write({ ...Object.assign(kept, change) });
  useEffect(() => {
    if (state) keep({ seen: { room: state.room, device: state.device } });
  }, [state?.room.revision, state?.device.revision]);
  useRoomLanguage(kept.language, state?.room.language, (language) => keep({ language }));
}

function Seated({ opened, ...props }: SeatedProps & { opened: OpenedSeat }): JSX.Element {
  const connection = useConnection(() => connectPond<SeatState>(pageServer, POND_KIND, { token: opened.seat.token }));
  const [state, dismissal] = [connection.state.value, connection.dismissal.value];
  usePondSound();
  useKeptSeat(opened, state);

  if (dismissal) return <Dismissed {...props} dismissal={dismissal} />;
  if (!state) return <SeatWaiting isLong />;
  if (!isSentOut(state.device)) return <Room connection={connection} state={state} />;
  return (
    <PondPage name="hippos-out">
      <SentOut />
    </PondPage>
  );
}

/** Fetches what a seat at a pond needs, and gives its screens. */
export async function openSeated(props: SeatedProps): Promise<JSX.Element> {
  const [opened] = await Promise.all([openSeat(props.seat), loadBundle("mode-hippos", "cast"), loadRecord()]);
  return <Seated {...props} opened={opened} />;
}
