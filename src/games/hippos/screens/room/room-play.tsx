import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { PondConnection } from "../../protocol/connection";
import type { PondState, Role } from "../../protocol/pond";
import { EDGES } from "../../rules/edges";
import { Play, type Hold } from "../play/play";
import { openRoomMatch } from "./room-match";

/** Why a room is standing still, if it is. */
export function holdOf({ isOnline }: PondConnection, { room, pond, frame }: PondState): Hold | null {
  if (!isOnline.value) return "offline";
  if (room.isPaused) return "paused";
  return pond.stage === "playing" && frame?.match === pond.match && frame.hold === "no-conductor" ? frame.hold : null;
}

/** A room's match under way, as one role sees it. Its children are the button in its corner. */
export function RoomPlay(props: {
  name: string;
  connection: PondConnection;
  state: PondState;
  role: Role;
  children: ComponentChildren;
}): JSX.Element {
  const { name, connection, state, role, children } = props;
  const { match, setup } = state.pond;
  const edge = EDGES.find((each) => each === role);
  const pondMatch = useMemo(() => openRoomMatch(connection, match, setup!, edge), [connection, match, edge]);
  useEffect(() => pondMatch.close, [pondMatch]);
  return (
    <Play key={match} {...{ name, pondMatch }} hasBoard={role === "conductor"} hold={holdOf(connection, state)}>
      {children}
    </Play>
  );
}
