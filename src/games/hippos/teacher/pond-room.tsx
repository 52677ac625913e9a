import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useAddresses } from "../../../classroom/account/addresses";
import { roomAuth } from "../../../classroom/teacher/room/frame";
import { RoomWaiting } from "../../../classroom/teacher/room/room-waiting";
import { pageServer } from "../../../net/client";
import { fragment } from "../../../ui/fragment";
import { useConnection } from "../../../ui/requests";
import { connectPond } from "../protocol/connection";
import { POND_KIND } from "../protocol/kind";
import type { PanelState } from "../protocol/pond";
import { loadRecord } from "../screens/saved";
import { NewPond } from "./new-pond";
import { Panel } from "./panel";
import { Presenter } from "./presenter";
import "./pond.css";

function PondRoom({ id }: { id: string }): JSX.Element {
  const { watch, view } = fragment.value;
  const connection = useConnection(() => connectPond<PanelState>(pageServer, `${POND_KIND}-teacher`, roomAuth(id)));
  const addresses = useAddresses();
  const [state, refusal] = [connection.state.value, connection.dismissal.value];
  useEffect(() => void loadRecord(), []);
  if (refusal || !state || !addresses) return <RoomWaiting refused={refusal ? { ok: false, refusal } : undefined} />;
  const View = watch || view === "projector" ? Presenter : Panel;
  return <View {...{ connection, state, addresses }} />;
}

/** The form for a new room, or one room's panel or presenter's view. */
export function PondRoomPage({ id }: { id: string }): JSX.Element {
  return id === "new" ? <NewPond /> : <PondRoom id={id} />;
}
