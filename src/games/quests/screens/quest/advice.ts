import { useState } from "preact/hooks";
import { ask } from "../../../../net/client";
import { announce, language } from "../../../../platform";
import { QUEST_ROUTES } from "../../protocol/quests";
import type { QuestProps } from "./quest-props";

/** A model's words on the quest's last answer, and the way to ask for them. Unless a model serves this player, no code leaves the device. */
export function useAdvice({ quest, me }: QuestProps): [string | undefined, (answer: string, code: string) => void] {
  const [given, setGiven] = useState<Record<string, string>>({});
  async function seek(answer: string, code: string): Promise<void> {
    if (!quest.coached.includes(me)) return;
    const reply = await ask(QUEST_ROUTES.coach, { quest: quest.id, answer, code, spoken: language.value });
    const advice = reply.ok && reply.advice;
    if (!advice) return;
    setGiven((before) => ({ ...before, [answer]: advice }));
    announce(advice);
  }
  return [given[quest.answers.at(-1)?.id ?? ""], seek];
}
