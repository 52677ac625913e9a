import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { currentAddress, parameter, setParameter } from "../../platform/address";
import { bestLanguage, loadLanguage } from "../../platform/content";
import { entry, navigate, onTraverse } from "../../platform/router";
import { settings } from "../../platform/settings";
import type { KeptSeat } from "./seat/format";
import { Lazy } from "../../ui/kit/lazy";
import { tidyCode } from "../protocol/codes";
import { POND_KIND } from "../../games/hippos/protocol/kind";
import type { Refusal } from "../../net/refusals";
import { Door } from "./door/door";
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

/** A pupil's side of the classroom: the door, and behind it a seat. A reload goes straight back to the seat. */
export function Classroom(): JSX.Element {
  const [visit, setVisit] = useState(firstVisit);
  useEffect(() => restoreLanguage, []);
  const token = "seat" in visit ? visit.seat.token : undefined;
  useEffect(() => onTraverse(() => entry.peek().seat?.token !== token && setVisit(firstVisit())), [token]);

  function sit(seat: KeptSeat, isNew: boolean): void {
    // The door stays behind in the history, so that Back leads there even for a pupil who came by a link.
    if (!token) navigate(currentAddress(), {});
    setParameter("room", seat.code);
    holdInTab(seat);
    setVisit({ seat, isNew });
  }

  if (!("seat" in visit)) return <Door {...visit} onSeat={sit} />;
  function getUp(refusal: Refusal | null, code: string): void {
    holdInTab(null);
    setParameter("room", code || null);
    setVisit({ code, refusal });
  }
  const props = { ...visit, onGetUp: getUp, onReturn: () => sit(visit.seat, false) };
  const game = () =>
    kindOf(visit.seat) === POND_KIND ? import("../../games/hippos/pupil") : import("../../games/trail/pupil");
  return (
    <Lazy key={visit} load={async () => (await game()).openSeated(props)}>
      {(seated) => seated}
    </Lazy>
  );
}
