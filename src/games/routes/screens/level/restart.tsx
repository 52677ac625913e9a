import type { JSX } from "preact";
import { t } from "../../../../platform/words";
import { Button } from "../../../../ui/kit/button";
import { Dialog } from "../../../../ui/kit/dialog";

/** What a {@link RestartDialog} is given. It offers only the ways that it has a handler for. */
export interface RestartProps {
  onThisMap?(): void;
  onNewVoyage?(): void;
  onClose(): void;
}

/** Asks before a reached station, or a whole voyage, is given up. */
export function RestartDialog({ onThisMap, onNewVoyage, onClose }: RestartProps): JSX.Element {
  return (
    <Dialog name="routes-restart" title={t("routes.restart")} onClose={onClose}>
      {onThisMap && <p>{t("routes.restart.ask")}</p>}
      {onNewVoyage && <p>{t("routes.open.restart-ask")}</p>}
      <div class="routes-ways">
        {onThisMap && <Button onPress={onThisMap}>{t("routes.restart.map")}</Button>}
        {onNewVoyage && <Button onPress={onNewVoyage}>{t("routes.open.restart")}</Button>}
        <Button primary autoFocus onPress={onClose}>
          {t("routes.decline")}
        </Button>
      </div>
    </Dialog>
  );
}
