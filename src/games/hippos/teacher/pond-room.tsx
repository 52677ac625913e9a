import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openPondLink } from "../room/link";
import { loadRecord } from "../screens/saved";
import { t } from "../../../platform/words";
import { Button } from "../../../ui/kit/button";
import { POND_KIND } from "../protocol/kind";
import type { PanelState } from "../protocol/pond";
import { Page, Waiting } from "../../../classroom/teacher/parts";
import { moveTo, place } from "../../../classroom/teacher/address";
import { LinkLapsed } from "../../../classroom/teacher/room/waiting";
import { account, server } from "../../../net/client";
import { useAddresses } from "../../../classroom/teacher/share";
import { NewPond } from "./new-pond";
import { Panel } from "./panel";
import { Presenter } from "./presenter";
import "../../../classroom/teacher/room/room.css";
import "./pond.css";

function PondRoom({ id }: { id: string }): JSX.Element {
  const { watch, view } = place.value;
  const [link] = useState(() =>
    openPondLink<PanelState>(server, `${POND_KIND}-teacher`, watch ? { watch } : { room: id }),
  );
  const addresses = useAddresses();
  const [state, refusal] = [link.state.value, link.dismissal.value];
  useEffect(() => (void loadRecord(), link.close), []);
  useEffect(() => void (refusal === "signed-out" && (account.value = null)), [refusal]);

  if (watch && refusal === "not-found") return <LinkLapsed />;
  if (state && addresses && !refusal) {
    const View = watch || view === "projector" ? Presenter : Panel;
    return <View {...{ link, state, addresses }} />;
  }
  return (
    <Page name={refusal ? "teacher-room-refused" : "teacher-loading"} onBack={() => moveTo({})}>
      <div class="panel stack lone">
        <Waiting
          reply={refusal ? { ok: false, refusal: refusal === "malformed" ? "not-found" : refusal } : undefined}
        />
        {refusal && (
          <Button primary autoFocus onPress={() => moveTo({})}>
            {t("teacher.rooms")}
          </Button>
        )}
      </div>
    </Page>
  );
}

/** The facilitator's side of Hippo Pond: the form for a new room, or one room's panel or presenter's view. */
export function PondDesk({ id }: { id: string }): JSX.Element {
  return id === "new" ? <NewPond /> : <PondRoom id={id} />;
}
