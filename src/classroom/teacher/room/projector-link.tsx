import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../../../net/client";
import { t } from "../../../platform";
import { addressAt, fragment } from "../../../ui/fragment";
import { Button, Dialog, Toggle } from "../../../ui";
import { useReply } from "../../../ui/requests";
import type { Addresses } from "../../account/addresses";
import { transportAt } from "../../protocol/addresses";
import { PROJECTOR_ROUTES, projectorLink } from "../../protocol/projector";
import type { Room } from "../../protocol/rooms";
import { CopyLink } from "../share";
import type { Flip } from "./frame";

/** On the server's own computer a tab stays on loopback, which works whatever the network does. */
function ownTab({ language }: Room, watch: string): string {
  const address = addressAt({ watch, address: fragment.value.address });
  address.searchParams.set("lang", language);
  return address.href;
}

/**
 * The link that can only watch a room: to open on a second display, or to take to the projector's own computer.
 * A projector has no switches, so with `flip` they stand beside its link.
 */
export function ProjectorLink(props: { room: Room; addresses: Addresses; flip?: Flip }): JSX.Element | null {
  const { room, addresses, flip } = props;
  const reply = useReply(() => ask(PROJECTOR_ROUTES.watchKey, { room: room.id }));
  const [isShown, setShown] = useState(false);
  if (!reply?.ok) return null;
  const link = projectorLink(addresses.picked, room.language, reply.watch);
  return (
    <>
      <div class="row apart">
        <a href={transportAt(location) === "loopback" ? ownTab(room, reply.watch) : link} target="_blank">
          {t("teacher.projector-window")}
        </a>
        <Button class="small" icon="eye" onPress={() => setShown(true)}>
          {t("teacher.projector-link")}
        </Button>
      </div>
      {isShown && (
        <Dialog name="teacher-projector-link" title={t("teacher.projector-link")} onClose={() => setShown(false)}>
          <p>{t("teacher.projector-link-hint")}</p>
          <CopyLink autoFocus link={link} />
          {flip && (
            <div class="row">
              <Toggle
                label={t("teacher.names")}
                value={room.showsNames}
                onChange={(showsNames) => flip({ showsNames })}
              />
              <Toggle
                label={t("teacher.rankings")}
                value={room.showsRankings}
                onChange={(showsRankings) => flip({ showsRankings })}
              />
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
