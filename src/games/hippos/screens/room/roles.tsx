import type { JSX } from "preact";
import { RefusalHint, useAttempt } from "../../../../classroom/pupil/refusal";
import { t } from "../../../../platform";
import { Button, Named } from "../../../../ui";
import type { PondConnection } from "../../protocol/connection";
import { roleOf, SEATS, type Pond, type Role, type SeatState } from "../../protocol/pond";
import { HoldNotice } from "../play/play";
import { ModeTiles, PondPage, Tile } from "../pond-page";
import { hippoName } from "../wording";
import { holdOf } from "./room-play";

/** A role's picture. */
export function modelOf(role: Role): string {
  return role === "conductor" ? "pond-conductor" : role === "spectator" ? "pond-watch" : `hippo-${role}`;
}

/** A role's name. */
export function nameOf(role: Role): string {
  return role === "conductor" || role === "spectator" ? t(`hippos.${role}`) : hippoName(role);
}

/** Whether a match would have a conductor and at least one hippo. */
export function canStart({ seats }: Pond, hasBots: boolean): boolean {
  return seats.conductor !== undefined && (hasBots || Object.keys(seats).length > 1);
}

/** Where each child picks a role by its picture, and the conductor picks the way to play and starts. */
export function Roles(props: { connection: PondConnection; state: SeatState; onHome: () => void }): JSX.Element {
  const { connection, state, onHome } = props;
  const { room, pond, device } = state;
  const [refusal, attempt] = useAttempt();
  const [{ nickname }] = device.pupils;
  const own = roleOf(pond, device.id);
  const isPlaying = pond.stage === "playing";
  const roles: Role[] = [...SEATS, "spectator"];
  const holderOf = (role: Role) => (role === "spectator" ? undefined : pond.seats[role]);
  const isShut = (role: Role) =>
    role !== own && (holderOf(role) !== undefined || (isPlaying && role !== "conductor" && role !== "spectator"));
  const ask = (name: string, message: object) => attempt(connection.ask(name, message));
  // Enter alone should not hand out the conductor's seat, which is meant for one child.
  const suggested = own ? null : roles.slice(1).find((role) => !isShut(role));
  return (
    <PondPage name="hippos-roles" onBack={() => connection.ask("sit", { role: null }).then(onHome)}>
      <h2 class="ribbon">
        <Named text={t("hippos.pick-role", { name: nickname })} name={nickname} />
      </h2>
      <div class="pond-tiles" role="group" aria-label={t("hippos.roles")}>
        {roles.map((role, index) => (
          <Tile
            model={modelOf(role)}
            pose={role === own ? "cheer" : undefined}
            name={nameOf(role)}
            note={<bdi translate={false}>{holderOf(role)?.nickname}</bdi>}
            badge={isShut(role) ? "lock" : undefined}
            selected={role === own}
            disabled={isShut(role)}
            autoFocus={role === suggested}
            shortcut={`${index + 1}`}
            onPress={() => ask("sit", { role })}
          />
        ))}
      </div>
      <ModeTiles
        mode={pond.mode}
        onPick={own === "conductor" && !room.settings.isModeFixed ? (mode) => ask("pick-mode", { mode }) : undefined}
      />
      {own === "conductor" && (
        <Button
          primary
          autoFocus
          icon="play"
          disabled={room.isPaused || !canStart(pond, room.settings.hasBots)}
          onPress={() => ask("lead", { action: "start", match: pond.match })}
        >
          {t("hippos.start")}
        </Button>
      )}
      {own && own !== "conductor" && <p class="ribbon">{t("hippos.wait-start")}</p>}
      <HoldNotice hold={holdOf(connection, state)} />
      <RefusalHint refusal={refusal === "table-full" || refusal === "table-started" ? null : refusal} />
    </PondPage>
  );
}
