import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../../../../net/client";
import type { Reply } from "../../../../net/refusals";
import { t } from "../../../../platform";
import { moveTo } from "../../../../ui/fragment";
import { Dialog } from "../../../../ui";
import { Form, TextBox } from "../../../../ui/kit/form";
import { useAction } from "../../../../ui/requests";
import { GUILD_ROUTES } from "../../protocol/guilds";
import { QUEST_LIMITS } from "../../protocol/plan";
import { QUEST_ROUTES } from "../../protocol/quests";
import type { QuestAddress } from "../address";

interface OneBoxProps {
  /** Its words are `quests.<name>`, with `-label`, `-hint` and `-go`. */
  name: string;
  input: JSX.InputHTMLAttributes<HTMLInputElement>;
  request(typed: string): Promise<Reply<Pick<QuestAddress, "quest" | "guild">>>;
  onClose(): void;
}

/** Asks for one line, and goes where the server's reply leads. */
function OneBox({ name, input, request, onClose }: OneBoxProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const action = useAction();
  const send = () => action.run(request(typed), ({ quest, guild }) => moveTo({ quest, guild }));
  return (
    <Dialog name={`quests-${name}`} title={t(`quests.${name}`)} onClose={onClose}>
      <Form action={action} submit={t(`quests.${name}-go`)} onSubmit={send}>
        <TextBox
          isFirst
          label={t(`quests.${name}-label`)}
          hint={t(`quests.${name}-hint`)}
          value={typed}
          onChange={setTyped}
          input={{ required: true, ...input }}
        />
      </Form>
    </Dialog>
  );
}

/** Joins a party or a guild by its code. */
export function JoinDialog({ onClose }: { onClose(): void }): JSX.Element {
  const input = { class: "text-field quest-code-box", autocapitalize: "characters", maxLength: 20 } as const;
  return <OneBox name="join" input={input} request={(code) => ask(QUEST_ROUTES.join, { code })} onClose={onClose} />;
}

/** Starts a guild. */
export function FoundDialog({ onClose }: { onClose(): void }): JSX.Element {
  const input = { maxLength: QUEST_LIMITS.guildNameLength };
  return <OneBox name="found" input={input} request={(name) => ask(GUILD_ROUTES.found, { name })} onClose={onClose} />;
}
