import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import files from "site:files";
import { isKeptOffline } from "../../platform/offline/watch";
import { t } from "../../platform";
import { Button, Dialog, Progress } from "../kit";

function Notices(): JSX.Element {
  const [text, setText] = useState<string | null>();
  const load = () =>
    fetch(files.licences)
      .then((reply) => (reply.ok ? reply.text() : null))
      .then(setText, () => setText(null));
  useEffect(() => void load(), []);
  if (text === undefined) return <Progress />;
  if (text === null) return <Button onPress={load}>{t("kit.retry")}</Button>;
  return (
    <pre lang="en" role="group" tabIndex={0} aria-label={t("credits.licences")}>
      {text}
    </pre>
  );
}

/** The foot of Settings: whether the game is on the device, and the way to the notices of all that it is made with. */
export function Credits(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <footer class="credits-entry">
      <p>{isKeptOffline.value && t("offline.ready")}</p>
      <Button class="small" icon="book" onPress={() => setOpen(true)}>
        {t("credits.title")}
      </Button>
      {isOpen && (
        <Dialog name="credits" class="credits" title={t("credits.title")} onClose={() => setOpen(false)}>
          <p>
            {t("credits.thanks")}{" "}
            <a href={files.licences} download="licences.txt">
              {t("credits.licences")}
            </a>
          </p>
          <Notices />
        </Dialog>
      )}
    </footer>
  );
}
