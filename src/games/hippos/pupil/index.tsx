import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { POND_KIND } from "../protocol/kind";
import type { SeatState } from "../protocol/pond";
import { Dismissed, Note } from "../../../classroom/pupil/notices";
import { Waiting } from "../../../classroom/pupil/pupil-screen";
import { followLanguage } from "../../../classroom/pupil/seat/language";
import { isSentOut } from "../../../classroom/pupil/seat/news";
import { forgetSeat, openSeat } from "../../../classroom/pupil/seat/store";
import type { SeatedProps } from "../../trail/pupil";
import { loadBundle } from "../../../platform/content";
import { t } from "../../../platform/words";
import type { KeptSeat } from "../../../classroom/pupil/seat/format";
import { PondPage } from "../screens/pond-page";
import { loadRecord } from "../screens/saved";
import { usePondSound } from "../screens/sounds";
import { openPondLink } from "../room/link";
import { goHome, HomeButton, Room } from "./room";

type Opened = Awaited<ReturnType<typeof openSeat>>;

/** Keeps the stored seat up to date, and puts the page in the room's language unless the child has picked another. */
function useKeptSeat(opened: Opened, state: SeatState | null): void {
  const [kept] = useState({ ...opened.seat });
  const keep = (change: Partial<KeptSeat>) => void opened.write({ ...Object.assign(kept, change) });
  useEffect(() => {
    if (state) keep({ seen: { room: state.room, device: state.device } as unknown as KeptSeat["seen"] });
  }, [state?.room.revision, state?.device.revision]);
  useEffect(() => {
    if (!state) return;
    const following = followLanguage(kept.language, state.room.language, (language) => keep({ language }));
    return () => void following.then((stop) => stop());
  }, [state?.room.language]);
}

function Seated({ opened, onGetUp, onReturn }: SeatedProps & { opened: Opened }): JSX.Element {
  const { token } = opened.seat;
  const [link] = useState(() => openPondLink<SeatState>({ base: location.href }, POND_KIND, { token }));
  const [state, dismissal] = [link.state.value, link.dismissal.value];
  usePondSound();
  useKeptSeat(opened, state);
  useEffect(() => link.close, []);
  useEffect(() => {
    if (dismissal === "seat-unknown") void forgetSeat(token).then(() => onGetUp(dismissal, ""));
  }, [dismissal]);

  if (dismissal && dismissal !== "seat-unknown") return <Dismissed {...{ dismissal, onReturn, goHome }} />;
  if (!state || dismissal)
    return (
      <Waiting text={t("pupil.finding")}>
        <HomeButton />
      </Waiting>
    );
  if (!isSentOut(state.device)) return <Room link={link} state={state} />;
  return (
    <PondPage name="hippos-out">
      <Note name="out" icon="people">
        <HomeButton />
      </Note>
    </PondPage>
  );
}

/** Fetches what a seat at a pond needs, and gives its screens. */
export async function openSeated(props: SeatedProps): Promise<JSX.Element> {
  const [opened] = await Promise.all([openSeat(props.seat), loadBundle("mode-hippos", "cast"), loadRecord()]);
  return <Seated {...props} opened={opened} />;
}
