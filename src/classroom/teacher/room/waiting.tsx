import type { JSX } from "preact";
import { t } from "../../../platform/words";
import { Page } from "../parts";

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
