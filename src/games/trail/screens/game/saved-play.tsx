import { signal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { World } from "../../../../../components/world";
import { recordHistory } from "../../../../platform/history";
import { deleteSave, NO_SLOT, type Slot } from "../../../../platform/saves";
import { isSaving, t } from "../../../../platform";
import { takeSnapshot } from "../../../../save/snapshot";
import { goTo, route, type Route } from "../../../../ui";
import { keepLineup, lineupOf } from "../lineup/lineup";
import { Play, StoppedDialog } from "./play";
import { localReferee } from "../session/referee";
import { createGameSession } from "../session/create-session";
import type { GameSession, PlayContext } from "../session/game-session";

/** A play-test, which has no slot, leads back to the Workshop. Any other game leads to the title screen. */
function contextOf(world: World, slot: Slot): PlayContext {
  const isTrial = slot === NO_SLOT;
  const out: Route = isTrial ? { page: "mode", mode: "workshop" } : { page: "title" };
  const orRetry = (next: Route) => (isTrial ? { ...route.value } : next);
  return {
    exitLabel: isTrial ? "trial.back" : "pause.home",
    keptLabel: () => (isTrial ? "trial.unsaved" : isSaving.value ? "pause.saved" : "notice.not-saving"),
    leave: () => goTo(out),
    async close(wantsAnother) {
      const [here, lineup] = [route.peek(), lineupOf(world)];
      const together = lineup.seats.length > 1;
      if (!isTrial) await deleteSave(slot.id);
      if (wantsAnother && !isTrial) keepLineup(together, lineup);
      if (route.peek() === here) goTo(wantsAnother ? orRetry({ page: "setup", together }) : out, "replaceState");
    },
    reopen: () => goTo(orRetry({ page: "game", start: { id: slot.id } }), "replaceState"),
  };
}

/** `isOvertaken` turns true once another tab has played this game on. This one then takes no more commands. */
function savedSession(world: World, slot: Slot): { session: GameSession; isOvertaken: Signal<boolean> } {
  const isOvertaken = signal(false);
  let saving = Promise.resolve(true);
  const referee = localReferee(world, async ({ seat }, events) => {
    const snapshot = takeSnapshot(world);
    saving = saving.then((isOurs) => isOurs && slot.write(snapshot));
    if (!(await saving)) session.playback.isStopped.value = isOvertaken.value = true;
    else if (slot !== NO_SLOT && referee.isHere(seat)) await recordHistory(events);
  });
  const session = createGameSession(referee, contextOf(world, slot));
  return { session, isOvertaken };
}

/** A game of this device's own, which is saved into a slot after each command. */
export function SavedPlay({ world, slot }: { world: World; slot: Slot }): JSX.Element {
  const [{ session, isOvertaken }] = useState(() => savedSession(world, slot));
  return (
    <>
      <Play session={session} />
      {isOvertaken.value && (
        <StoppedDialog
          name="other-tab"
          text={t("game.other-tab")}
          action={t("game.catch-up")}
          context={session.context}
        />
      )}
    </>
  );
}
