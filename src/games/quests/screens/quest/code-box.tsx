import type { JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../../platform";
import { frontLayer } from "../../../../ui";
import { createEditor, type Editor, type EditorOptions } from "../editor/code-mirror";
import { keepDraft, loadDraft, theme } from "../saved";
import type { QuestProps } from "./quest-props";

/** What a {@link CodeBox} is given. It fills `editor` once the player's draft has been read. */
export interface CodeBoxProps extends QuestProps, Pick<EditorOptions, "onTry" | "onEscape" | "onTooLong"> {
  editor: RefObject<Editor>;
  starter: string;
  /** The id of the words that tell its keys. */
  keys: string;
}

/** The editor for the problem that is open. What is typed in it is kept on the device, and survives a reload. */
export function CodeBox(props: CodeBoxProps): JSX.Element {
  const { quest, me: player, editor, starter, keys } = props;
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    const problem = quest.fight.stars.length;
    void loadDraft(quest.id, player, problem).then((draft) => {
      if (!holder.current) return;
      editor.current = createEditor(holder.current, {
        code: draft ?? starter,
        language: quest.plan.language,
        theme: theme.peek(),
        attributes: {
          "aria-label": t("quests.your-code"),
          "aria-describedby": keys,
          "data-autofocus": "",
          tabindex: "0",
        },
        onChange: (code) => keepDraft(quest.id, { player, problem, code }),
        onTooLong: () => latest.current.onTooLong(),
        onTry: () => latest.current.onTry(),
        onEscape: () => latest.current.onEscape(),
      });
      if (frontLayer()?.contains(holder.current)) editor.current.focus();
    });
    return () => editor.current?.destroy();
  }, []);
  useEffect(() => editor.current?.setTheme(theme.value), [theme.value]);

  return <div ref={holder} class="quest-code-mirror" data-theme={theme.value} />;
}
