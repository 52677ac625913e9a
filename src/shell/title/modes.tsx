import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { MODES, type ModeEntry } from "../catalogue";
import { loadBundle, t } from "../../platform";
import { Button, Dialog, goTo, Model } from "../../ui";

/** The modes on offer on one shelf of the title screen. */
export function modesOn(shelf: ModeEntry["shelf"]): [string, ModeEntry][] {
  return [...MODES].filter(([, entry]) => entry.shelf === shelf && entry.isOffered?.() !== false);
}

/** A small button for each mode on a shelf. */
export function ModeButtons({ shelf }: Pick<ModeEntry, "shelf">): JSX.Element {
  return (
    <>
      {modesOn(shelf).map(([mode, { icon }]) => (
        <Button class="small" icon={icon} onPress={() => goTo({ page: "mode", mode })}>
          {t(`mode.${mode}`)}
        </Button>
      ))}
    </>
  );
}

/** The other games on this engine, each with its picture and a line about it. */
export function MoreGames({ onClose }: { onClose: () => void }): JSX.Element {
  // The buttons work without their pictures.
  useEffect(() => void loadBundle("shelf").catch(console.warn), []);
  return (
    <Dialog name="more-games" class="more-games" title={t("title.more-games")} onClose={onClose}>
      {modesOn("games").map(([mode, { model }], index) => (
        <Button autoFocus={index === 0} shortcut={`${index + 1}`} onPress={() => goTo({ page: "mode", mode })}>
          {model && <Model model={model} />}
          <span>
            {t(`mode.${mode}`)} <small>{t(`mode.${mode}.about`)}</small>
          </span>
        </Button>
      ))}
    </Dialog>
  );
}
