import type { JSX } from "preact";
import { t } from "../../../platform/words";
import { Button } from "../../../ui/kit/button";
import { Icon } from "../../../ui/kit/icon";
import type { Dashboard } from "../protocol/dashboard";
import { isPassing } from "../../../net/refusals";
import { ROOM_ROUTES } from "../../../classroom/protocol/rooms";
import { Page, Trouble, Waiting } from "../../../classroom/teacher/parts";
import { moveTo, place } from "../../../classroom/teacher/address";
import { LinkLapsed } from "../../../classroom/teacher/room/waiting";
import { Projector } from "./projector/projector";
import { EndedRoom } from "./ended-room";
import { ask, useAction } from "../../../net/client";
import { useAddresses, type Addresses } from "../../../classroom/teacher/share";
import { OpenRoom } from "./open-room";
import type { Flip } from "../../../classroom/teacher/room/join-panel";
import { useRoomPacks, useWatched, type Watched } from "./dashboard/watch";
import "../../../classroom/teacher/room/room.css";

/** What each of a room's screens is given. `notices` tell of a lost connection, a pause or a refusal. */
export interface RoomProps extends Pick<Watched, "quietMs"> {
  dashboard: Dashboard;
  addresses: Addresses;
  flip: Flip;
  notices: JSX.Element;
}

/** One of the teacher's rooms, open or ended, at their desk or on the projector. */
export function RoomScreen({ id }: { id: string }): JSX.Element {
  const { watch, view } = place.value;
  const { dashboard, isLost, dismissed, quietMs } = useWatched(id, watch);
  const packs = useRoomPacks(id, watch);
  const addresses = useAddresses();
  const action = useAction();

  if (watch && dismissed?.refusal === "not-found") return <LinkLapsed />;
  if (dismissed || !dashboard || !packs?.ok || !addresses) {
    const refused = dismissed ?? (packs?.ok === false ? packs : undefined);
    const isFinal = refused && !isPassing(refused.refusal);
    return (
      <Page name={isFinal ? "teacher-room-refused" : "teacher-loading"} onBack={() => moveTo({})}>
        <div class="panel stack lone">
          <Waiting reply={refused?.refusal === "malformed" ? { ok: false, refusal: "not-found" } : refused} />
          {isFinal && (
            <Button primary autoFocus onPress={() => moveTo({})}>
              {t("teacher.rooms")}
            </Button>
          )}
        </div>
      </Page>
    );
  }

  const { isPaused, endedAt } = dashboard.room;
  const flip: Flip = (switches) => action.run(() => ask(ROOM_ROUTES.changeRoom, { room: id, ...switches }));
  const notices = (
    <div class="room-notices" role="status">
      {isLost && (
        <p class="caution">
          <Icon name="cloud" /> {t("teacher.lost")}
        </p>
      )}
      {isPaused && !endedAt && (
        <p class="ribbon">
          <Icon name="pause" /> {t("teacher.paused")}
        </p>
      )}
      {action.refused && (
        <div class="row">
          <Trouble refused={action.refused} />
          <Button round icon="close" label={t("kit.close")} onPress={action.forget} />
        </div>
      )}
    </div>
  );
  const View = watch || view === "projector" ? Projector : endedAt ? EndedRoom : OpenRoom;
  return <View {...{ dashboard, addresses, flip, quietMs, notices }} />;
}
