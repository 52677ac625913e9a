import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../platform";
import { Button, Dialog, goTo } from "../../../../ui";
import { SettingsButton } from "../pond-page";
import { SoundButton } from "../sounds";

/** What a {@link Menu} is given. It offers each thing that it is given a way to do. */
export interface MenuProps {
  onFinish?(): unknown;
  onGetUp?(): unknown;
  onHome?(): void;
}

/** The button in a match's corner, and what it opens. On one device the pond stands still meanwhile. */
export function Menu({ onFinish, onGetUp, onHome = () => goTo({ page: "title" }) }: MenuProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button round icon="pause" label={t("hippos.menu")} shortcut="Escape" onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog name="hippos-menu" title={t("hippos.menu")} onClose={close}>
          <Button primary autoFocus icon="play" onPress={close}>
            {t("pause.resume")}
          </Button>
          <SoundButton />
          <SettingsButton />
          {onFinish && (
            <Button icon="flag" onPress={() => (close(), onFinish())}>
              {t("hippos.finish")}
            </Button>
          )}
          {onGetUp && (
            <Button icon="people" onPress={onGetUp}>
              {t("hippos.regroup")}
            </Button>
          )}
          <Button icon="home" onPress={onHome}>
            {t("pause.home")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
