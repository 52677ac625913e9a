import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPlain } from "../../../../classroom/account/addresses";
import { HttpsWay } from "../../../../classroom/account/https-way";
import { loadBundle, t } from "../../../../platform";
import { Button, Dialog } from "../../../../ui";
import { Waiting } from "../../../../ui/kit/waiting";
import { useReply } from "../../../../ui/requests";

/** The way is told in the teacher's words, which are fetched only now. */
function Way(): JSX.Element {
  const words = useReply(() =>
    loadBundle("mode-teacher").then(
      () => ({ ok: true }) as const,
      () => ({ ok: false, refusal: "unreachable" }) as const,
    ),
  );
  return words?.ok ? <HttpsWay /> : <Waiting />;
}

/** On plain HTTP, the way to HTTPS for a teacher, or for a learner who chose a password. */
export function ChosenPassword(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!isPlain) return null;
  return (
    <>
      <Button class="small" icon="lock" onPress={() => setOpen(true)}>
        {t("quests.chosen-password")}
      </Button>
      {isOpen && (
        <Dialog name="quests-https" title={t("quests.chosen-password")} onClose={() => setOpen(false)}>
          <Way />
        </Dialog>
      )}
    </>
  );
}
