import type { JSX } from "preact";
import { isPassing, type Refused } from "../../../net/refusals";
import { t } from "../../../platform";
import { fragment, moveTo } from "../../../ui/fragment";
import { Button } from "../../../ui";
import { Page } from "../../../ui/kit/page";
import { WaitingPage } from "../../../ui/kit/waiting";

/** What a projector shows once its link opens nothing. */
export function LinkLapsed(): JSX.Element {
  return (
    <Page name="teacher-room-refused">
      <p class="panel stack lone" role="alert">
        {t("teacher.projector-lapsed")}
      </p>
    </Page>
  );
}

/** Stands in for a room that has not come yet, or that the server refused. */
export function RoomWaiting({ refused }: { refused?: Refused }): JSX.Element {
  if (fragment.value.watch && refused?.refusal === "not-found") return <LinkLapsed />;
  const isFinal = refused && !isPassing(refused.refusal);
  return (
    <WaitingPage
      name={isFinal ? "teacher-room-refused" : undefined}
      reply={refused?.refusal === "malformed" ? { ok: false, refusal: "not-found" } : refused}
      onBack={() => moveTo({})}
    >
      {isFinal && (
        <Button primary autoFocus onPress={() => moveTo({})}>
          {t("teacher.rooms")}
        </Button>
      )}
    </WaitingPage>
  );
}
