import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { modelOf, nameOf } from "../../../modes/hippos/room/roles";
import { t } from "../../../platform/words";
import { Button } from "../../../ui/kit/button";
import { Model } from "../../../ui/kit/model";
import { roleOf, type PanelState, type Seat } from "../../protocol/hippos/pond";
import { Empty, Face } from "../parts";
import { PupilDialog } from "../room/pupil-dialog";

/** Everyone in a pond's room with their role. A press renames or removes one, and a seat can be freed for another child. */
export function Players({ state, onFree }: { state: PanelState; onFree(seat: Seat): unknown }): JSX.Element {
  const { room, pond, devices } = state;
  const [pickedId, pick] = useState<string>();
  const picked = devices.find(({ id }) => id === pickedId)?.pupils[0];
  if (devices.length === 0) return <Empty name="no-pupils" model="pond-friends" />;
  return (
    <>
      <p class="aside">{t("teacher.pick-pupil")}</p>
      <ul class="pond-players">
        {devices.map(({ id, isOnline, pupils: [{ nickname, isRemoved }] }) => {
          const role = roleOf(pond, id);
          const isFreeable =
            role && role !== "spectator" && !room.endedAt && (role === "conductor" || pond.stage !== "playing");
          const notes = [
            role && nameOf(role),
            isRemoved ? t("teacher.doing.removed") : !isOnline && t("teacher.doing.offline"),
          ];
          return (
            <li key={id}>
              <Button class="small" onPress={() => pick(id)}>
                {role ? <Model model={modelOf(role)} /> : <Face />}
                <span>
                  {nickname}
                  <small>{notes.filter(Boolean).join(" · ") || t("teacher.doing.choosing")}</small>
                </span>
              </Button>
              {isFreeable && (
                <Button
                  round
                  icon="close"
                  label={t("hippos.desk.free", { name: nickname })}
                  onPress={() => onFree(role)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {picked && (
        <PupilDialog
          room={room.id}
          pupil={picked}
          hint={t("hippos.desk.remove-hint")}
          onClose={() => pick(undefined)}
        />
      )}
    </>
  );
}
