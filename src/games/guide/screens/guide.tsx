import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { content, t } from "../../../platform";
import type { History } from "../../../save/history";
import { Button, Icon, useStep } from "../../../ui";
import { Page } from "../../../ui/kit/page";
import { createAlbum, type Sticker } from "../rules/album";
import { CardView } from "./card-view";
import { Collection } from "./collection";
import "./guide.css";
import { AdviceTable, Glossary } from "./reference";

const TAB_ICONS = { cards: "star", words: "book", advice: "shield" };

/** The book, open at one of its three tabs. */
export function Guide({ history }: { history: History }): JSX.Element {
  const [tab, setTab] = useState("cards");
  const [opened, setOpened] = useState<Sticker>();
  const opener = useRef<HTMLElement | null>(null);
  const album = useMemo(() => createAlbum(content.value, history), [content.value, history]);
  const found = album.reduce((sum, chapter) => sum + chapter.found, 0);
  const total = album.reduce((sum, chapter) => sum + chapter.stickers.length, 0);
  useLayoutEffect(() => void (opened || opener.current?.focus()), [opened]);

  const lastOpened = useRef<Sticker>();
  useStep(opened ? "card" : tab, (step) => {
    if (step === "card" && !lastOpened.current) return false;
    setOpened(step === "card" ? lastOpened.current : undefined);
    if (step !== "card") setTab(step);
  });

  function open(sticker: Sticker): void {
    lastOpened.current = sticker;
    opener.current = document.activeElement as HTMLElement | null;
    setOpened(sticker);
  }

  const tools = (
    <>
      <p class="panel guide-total">
        <Icon name="star" /> <b>{t("guide.found", { found, total })}</b>
      </p>
      <nav>
        {Object.entries(TAB_ICONS).map(([id, icon], index) => (
          <Button class="small" icon={icon} selected={id === tab} shortcut={`${index + 1}`} onPress={() => setTab(id)}>
            {t(`guide.tab.${id}`)}
          </Button>
        ))}
      </nav>
    </>
  );
  return (
    <>
      <Page name="guide" title={t("mode.guide")} class="guide" tools={tools}>
        <div class="guide-book">
          {tab === "cards" && <Collection album={album} onOpen={open} />}
          {tab === "words" && <Glossary />}
          {tab === "advice" && <AdviceTable />}
        </div>
      </Page>
      {opened && <CardView sticker={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
