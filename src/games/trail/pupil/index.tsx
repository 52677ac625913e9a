import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../platform/words";
import type { KeptSeat } from "../../../classroom/pupil/seat/format";
import { Button } from "../../../ui/kit/button";
import { goTo } from "../../../ui/route";
import { useStep } from "../../../ui/step";
import { currentGame } from "../protocol/seat";
import type { Refusal } from "../../../net/refusals";
import { Cover, Dismissed, Signal } from "../../../classroom/pupil/notices";
import { End } from "./end";
import { Gathering } from "./lobby/gathering";
import { Lobby, type Step } from "./lobby/lobby";
import { Waiting } from "../../../classroom/pupil/pupil-screen";
import { ClassGame } from "./play/game";
import { preloadGame } from "./play/preload";
import { enter, prepare, type Ready } from "./seat/enter";
import { followLanguage } from "../../../classroom/pupil/seat/language";
import type { Place } from "./seat/class-seat";
import { forgetSeat, holdInTab } from "../../../classroom/pupil/seat/store";
import type { Sitting } from "./seat-props";

/** What a seat's screens are given. */
export interface SeatedProps {
  seat: KeptSeat;
  /** True just after joining, when the pupil has yet to meet their nickname. */
  isNew: boolean;
  /** Goes back to the door, with the reason if the seat is gone, and the code to try there. */
  onGetUp(refusal: Refusal | null, code: string): void;
  /** Takes the same seat again. */
  onReturn(): void;
}

function goHome(): void {
  holdInTab(null);
  goTo({ page: "title" });
}

/** A wait that may last as long as an outage, so it has a way out. */
function Patience({ text }: { text: string }): JSX.Element {
  return (
    <Waiting text={t(text)}>
      <Button icon="home" onPress={goHome}>
        {t("pause.home")}
      </Button>
    </Waiting>
  );
}

function Room({ sitting, isNew }: { sitting: Sitting; isNew: boolean }): JSX.Element {
  const { place, room, device } = sitting;
  const [step, setStep] = useState<Step>(isNew ? "name" : "home");
  const [leaving, setLeaving] = useState<string | null>(null);
  const state = place.state.value;
  const view = state && currentGame(state);
  useStep(device.game === null && step !== "name" ? step : "home", (next) => setStep(next as Step));

  function leave(game: string, next: Step): void {
    setStep(next);
    setLeaving(game);
    void place.leave(game).then(() => setLeaving(null));
  }

  if (room.endedAt !== null) return <End sitting={sitting} />;
  if (leaving) return <Patience text="pupil.handing-in" />;
  if (device.game === null) return <Lobby {...{ sitting, step }} onStep={setStep} />;
  if (view?.status === "gathering")
    return <Gathering {...{ sitting, view }} onLeave={() => leave(view.id, "tables")} />;
  if (!view && !place.kept.value.game) return <Patience text="pupil.finding" />;
  return <ClassGame key={`${device.game}/${place.deals.value}`} sitting={sitting} onLeave={leave} />;
}

function Connected({ place, isNew, onGetUp, onReturn }: SeatedProps & { place: Place }): JSX.Element | null {
  const { seen, code, token } = place.kept.value;
  const [dismissal, isOnline] = [place.dismissal.value, place.isOnline.value];
  const [hasLanguage, setHasLanguage] = useState(false);

  useEffect(() => {
    if (!seen) return;
    const following = followLanguage(place.kept.value.language, seen.room.language, (language) =>
      place.keep({ language }),
    ).finally(() => setHasLanguage(true));
    return () => void following.then((stop) => stop());
  }, [seen?.room.language]);
  // What does not download now is tried again on the next connection, and when a game opens.
  useEffect(
    () => void (isOnline && hasLanguage && seen && preloadGame(seen.room).catch(() => {})),
    [isOnline, hasLanguage],
  );
  useEffect(() => {
    if (dismissal === "seat-unknown") void forgetSeat(token).then(() => onGetUp(dismissal, ""));
  }, [dismissal]);

  if (dismissal) return dismissal === "seat-unknown" ? null : <Dismissed {...{ dismissal, onReturn, goHome }} />;
  if (!seen || !hasLanguage || isOnline === null) return <Patience text="pupil.finding" />;
  const sitting = { place, ...seen, goHome, handOver: () => onGetUp(null, code) };
  return (
    <>
      <Room {...{ sitting, isNew }} />
      <Signal sitting={sitting} />
      <Cover sitting={sitting} />
    </>
  );
}

function Seated({ ready, ...props }: SeatedProps & { ready: Ready | Refusal }): JSX.Element {
  const [place, setPlace] = useState<Place>();
  useEffect(() => {
    if (typeof ready === "string") return props.onGetUp(ready, "");
    const entered = enter(ready);
    setPlace(entered.place);
    return entered.exit;
  }, []);
  return place ? <Connected {...props} place={place} /> : <Waiting text={t("pupil.finding")} />;
}

/** Fetches what a seat needs, and gives the screens of a pupil who is in a class. */
export async function openSeated(props: SeatedProps): Promise<JSX.Element> {
  const ready = await prepare(props.seat);
  if (ready === "seat-unknown") await forgetSeat(props.seat.token);
  return <Seated {...props} ready={ready} />;
}
