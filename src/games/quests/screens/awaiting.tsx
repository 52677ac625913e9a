import type { ComponentChildren, JSX } from "preact";
import type { Reply } from "../../../net/refusals";
import { t } from "../../../platform";
import { Button } from "../../../ui";
import { WaitingPage } from "../../../ui/kit/waiting";
import { goHome } from "./address";

/** Stands in for a screen whose reply has not come, or said no. Its children are other ways on than back to the camp. */
export function AwaitingScreen({ reply, children }: { reply?: Reply; children?: ComponentChildren }): JSX.Element {
  const isRefused = reply?.ok === false;
  return (
    <WaitingPage name={isRefused ? "quests-refused" : undefined} reply={reply}>
      {children}
      {isRefused && (
        <Button primary={!children} autoFocus={!children} onPress={() => goHome()}>
          {t("quests.to-camp")}
        </Button>
      )}
    </WaitingPage>
  );
}
