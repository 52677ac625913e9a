import type { JSX } from "preact";
import type { TeacherSide } from "../../../classroom/teacher/teacher-side";
import { loadBundle, t } from "../../../platform";
import { moveTo } from "../../../ui/fragment";
import { Button, Lazy } from "../../../ui";
import { POND_KIND } from "../protocol/kind";

/** A pond's screens are a download of their own. */
const load = () => Promise.all([import("./pond-room"), loadBundle("mode-hippos")]);

function RoomPage({ id }: { id: string }): JSX.Element {
  return (
    <Lazy name="teacher-loading" load={load}>
      {([{ PondRoomPage }]) => <PondRoomPage id={id} />}
    </Lazy>
  );
}

/** The facilitator's side of Hippo Pond. `#pond=new` is the form that opens a room. */
export const side: TeacherSide = {
  kind: POND_KIND,
  field: "pond",
  labelKey: "mode.hippos",
  RoomPage,
  useHomeParts: () => ({
    button: (
      <Button class="small" icon="plus" onPress={() => moveTo({ pond: "new" })}>
        {t("teacher.new-pond")}
      </Button>
    ),
  }),
};
