import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../net/refusals";
import { bestLanguage, currentAddress, loadLanguage, parameter, setParameter, settings } from "../../platform";
import { entry, navigate, onTraverse } from "../../platform/router";
import { Lazy } from "../../ui";
import { tidyCode } from "../protocol/codes";
import { JoinScreen } from "./join/join-screen";
import type { PupilSide } from "./pupil-side";
import type { KeptSeat } from "./seat/format";
import { holdInTab, kindOf, seatOfTab } from "./seat/store";

type Visit = { seat: KeptSeat; isNew: boolean } | { code: string; refusal: Refusal | null };

function firstVisit(): Visit {
  const code = tidyCode(parameter("room") ?? "");
  const seat = seatOfTab(code);
  return seat ? { seat, isNew: false } : { code, refusal: null };
}

/** A room's language is only borrowed. If the device's own does not download now, the next visit has it. */
function restoreLanguage(): void {
  loadLanguage(bestLanguage([parameter("lang"), settings.value.language, ...navigator.languages])).catch(() => {});
}

/** A pupil's side of the classroom: the join screen, and then a seat. A reload goes straight back to the seat. */
export function PupilPages({ loadSide }: { loadSide(kind?: string): Promise<PupilSide> }): JSX.Element {
  const [visit, setVisit] = useState(firstVisit);
  useEffect(() => restoreLanguage, []);
  const token = "seat" in visit ? visit.seat.token : undefined;
  useEffect(() => onTraverse(() => entry.peek().seat?.token !== token && setVisit(firstVisit())), [token]);

  function sit(seat: KeptSeat, isNew: boolean): void {
    // The join screen stays behind in the history, so that Back leads there even for a pupil who came by a link.
    if (!token) navigate(currentAddress(), {});
    setParameter("room", seat.code);
    holdInTab(seat);
    setVisit({ seat, isNew });
  }

  if (!("seat" in visit)) return <JoinScreen {...visit} onSeat={sit} />;
  function leaveSeat(refusal: Refusal | null, code: string): void {
    holdInTab(null);
    setParameter("room", code || null);
    setVisit({ code, refusal });
  }
  const props = { ...visit, onLeaveSeat: leaveSeat, onReturn: () => sit(visit.seat, false) };
  return (
    <Lazy key={visit} load={async () => (await loadSide(kindOf(visit.seat))).openSeated(props)}>
      {(seated) => seated}
    </Lazy>
  );
}
