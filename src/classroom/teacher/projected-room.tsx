import type { JSX } from "preact";
import { ask } from "../../net/client";
import { WaitingPage } from "../../ui/kit/waiting";
import { useReply } from "../../ui/requests";
import { PROJECTOR_ROUTES } from "../protocol/projector";
import { LinkLapsed } from "./room/room-waiting";
import type { TeacherSide } from "./teacher-side";

/** Where a projector's link leads: to its room's view for the class, with no sign-in and no controls. */
export function ProjectedRoom({ watch, sides }: { watch: string; sides: TeacherSide[] }): JSX.Element {
  const found = useReply(() => ask(PROJECTOR_ROUTES.find, { watch }));
  if (!found?.ok) {
    const isLapsed = found?.refusal === "not-found" || found?.refusal === "malformed";
    return isLapsed ? <LinkLapsed /> : <WaitingPage reply={found} />;
  }
  const side = sides.find(({ kind }) => kind === found.kind);
  return side ? <side.RoomPage id={found.id} /> : <LinkLapsed />;
}
