import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../platform/words";
import { Toggle } from "../../../ui/kit/fields";
import { joinLink } from "../../protocol/codes";
import type { Room, Switches } from "../../protocol/rooms";
import { DropDown } from "../../../ui/kit/form";
import { moveTo, place } from "../address";
import { Code, CopyLink, QrCode, type Addresses } from "../share";

/** Flips some of a room's switches. */
export type Flip = (switches: Partial<Switches>) => Promise<void>;

/** The ways into an open room, and the switch on its door. Its children are the game's own. */
export function JoinPanel({
  room,
  addresses,
  flip,
  children,
}: {
  room: Room;
  addresses: Addresses;
  flip: Flip;
  children: ComponentChildren;
}): JSX.Element {
  const link = joinLink(addresses.picked, room);
  return (
    <section class="panel stack join-panel" aria-label={t("teacher.joining")}>
      <Code code={room.code} />
      {addresses.all.length === 0 && <p class="caution">{t("teacher.only-here")}</p>}
      <div class="join-ways">
        <QrCode link={link} />
        <CopyLink key={link} link={link} />
      </div>
      {addresses.all.length > 1 && (
        <DropDown
          label={t("teacher.address")}
          value={addresses.picked}
          onChange={(address) => moveTo({ ...place.value, address }, "replaceState")}
          choices={addresses.all.map((value) => ({ value, name: new URL(value).host }))}
        />
      )}
      <Toggle label={t("teacher.joinable")} value={room.isJoinable} onChange={(isJoinable) => flip({ isJoinable })} />
      {children}
    </section>
  );
}
