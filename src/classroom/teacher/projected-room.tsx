import type { JSX } from "preact";
import { POND_KIND } from "../../games/hippos/protocol/kind";
import { PROJECTOR_ROUTES } from "../protocol/projector";
import { Page, Waiting } from "./parts";
import { LazyPond } from "../../games/hippos/teacher";
import { RoomScreen } from "../../games/trail/teacher/room";
import { ask, useReply } from "../../net/client";
import { LinkLapsed } from "./room/waiting";

/** Where a projector's link leads: to its room's view for the class, with no sign-in and no controls. */
export function Watching({ watch }: { watch: string }): JSX.Element {
  const found = useReply(() => ask(PROJECTOR_ROUTES.find, { watch }));
  if (found?.ok) return found.kind === POND_KIND ? <LazyPond id={found.id} /> : <RoomScreen id={found.id} />;
  if (found?.refusal === "not-found" || found?.refusal === "malformed") return <LinkLapsed />;
  return (
    <Page name="teacher-loading">
      <div class="panel stack lone">
        <Waiting reply={found} />
      </div>
    </Page>
  );
}
