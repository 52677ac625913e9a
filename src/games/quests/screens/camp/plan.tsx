import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../../../../net/client";
import { language, t } from "../../../../platform";
import { moveTo } from "../../../../ui/fragment";
import { Choices, Toggle } from "../../../../ui";
import { TextBox } from "../../../../ui/kit/form";
import { Page } from "../../../../ui/kit/page";
import { Trouble } from "../../../../ui/kit/trouble";
import { useAction } from "../../../../ui/requests";
import { backgroundKey, BACKGROUNDS, ENEMIES, enemyKey } from "../../rules/cast";
import { CODE_LANGUAGES, LEVELS, TOPICS, type Topic } from "../../rules/problem";
import { GUILD_ROUTES } from "../../protocol/guilds";
import { MINUTES, QUEST_LIMITS, type Plan } from "../../protocol/plan";
import { QUEST_ROUTES, type Player } from "../../protocol/quests";
import { goHome } from "../address";
import { BackgroundPicture, EnemyPicture } from "../battle";
import { Poster, Tiles } from "../widgets";
import { lookOf } from "../wording";
import "./plan.css";

const FIRST_PLAN: Plan = {
  ...{ title: "", description: "", topic: "numbers", problems: 3, level: "easy" },
  ...{ enemy: "smog-dragon", background: "mountains", language: "python", isTimed: true },
};

/** A scrap of each topic that reads the same in both languages. */
const RUNES: Record<Topic, string> = {
  numbers: "2+3",
  decisions: "if",
  text: '"abc"',
  lists: "[4,7]",
  loops: "for",
  records: "{ : }",
};

const { least, most } = QUEST_LIMITS.problems;
const COUNTS = Array.from({ length: most - least + 1 }, (_, index) => least + index);

/**
 * The quest form. It makes a quest to play now, or sets one for a guild.
 * The form starts from the choices of the player's `last` quest.
 */
export function PlanScreen(props: { player: Player; last?: Plan; guild?: string; isAssigning: boolean }): JSX.Element {
  const { player, last, guild, isAssigning } = props;
  const [chosen, setChosen] = useState<Plan>({ ...FIRST_PLAN, ...last, title: "", description: "" });
  const [isParty, setParty] = useState(guild !== undefined);
  const action = useAction();
  const suggested = t("quests.default-title", { enemy: t(enemyKey(chosen.enemy)) });
  const field = <Name extends keyof Plan>(name: Name) => ({
    label: t(`quests.plan.${name.toLowerCase()}`),
    value: chosen[name],
    onChange: (value: Plan[Name]) => setChosen((before) => ({ ...before, [name]: value })),
  });
  const named = <Value,>(values: readonly Value[], prefix?: string) =>
    values.map((value) => ({ value, name: prefix ? t(`${prefix}.${value}`) : `${value}` }));

  function send(event: Event): void {
    event.preventDefault();
    if (action.isBusy) return;
    const plan = { ...chosen, title: chosen.title.trim() || suggested.slice(0, QUEST_LIMITS.titleLength) };
    void action.run<{ quest?: string; assignment?: string }>(
      guild && isAssigning
        ? ask(GUILD_ROUTES.assign, { guild, plan })
        : ask(QUEST_ROUTES.create, { plan, guild, isParty, spoken: language.value }),
      ({ quest }) => moveTo(quest ? { quest } : { guild }, "replaceState"),
    );
  }

  const way = isAssigning ? "assign" : "new-quest";
  return (
    <Page name="quests-plan" title={t(`quests.${way}`)} onBack={() => goHome(guild)}>
      <form class="quest-plan" onSubmit={send}>
        <div class="panel stack quest-plan-art">
          <Poster {...chosen} avatar={lookOf(player)} size={520} />
          <Tiles {...field("enemy")} values={ENEMIES} nameOf={(enemy) => t(enemyKey(enemy))}>
            {(enemy) => <EnemyPicture enemy={enemy} size={64} />}
          </Tiles>
          <Tiles {...field("background")} values={BACKGROUNDS} nameOf={(place) => t(backgroundKey(place))}>
            {(place) => <BackgroundPicture background={place} size={110} />}
          </Tiles>
        </div>
        <div class="panel quest-plan-terms">
          <TextBox
            isFirst
            {...field("title")}
            input={{ placeholder: suggested, maxLength: QUEST_LIMITS.titleLength }}
          />
          <TextBox
            {...field("description")}
            input={{ placeholder: t("quests.plan.description-hint"), maxLength: QUEST_LIMITS.descriptionLength }}
          />
          <Tiles {...field("topic")} values={TOPICS} nameOf={(topic) => t(`quests.topic.${topic}`)}>
            {(topic) => (
              <code class="quest-rune" translate={false}>
                {RUNES[topic]}
              </code>
            )}
          </Tiles>
          <Choices {...field("level")} choices={named(LEVELS, "level")} />
          <Choices {...field("problems")} choices={named(COUNTS)} />
          <Choices {...field("language")} choices={named(CODE_LANGUAGES, "quests.language")} />
          {!isAssigning && (
            <Choices
              label={t("quests.plan.who")}
              value={isParty}
              onChange={setParty}
              choices={[
                { value: false, name: t("quests.solo"), icon: "person" },
                { value: true, name: t("quests.party"), icon: "people" },
              ]}
            />
          )}
          <Toggle {...field("isTimed")} hint={t("quests.plan.minutes", { count: MINUTES[chosen.level] })} />
        </div>
        <div class="action-bar">
          <Trouble refused={action.refused} />
          <button class={`button primary ${action.isBusy ? "held" : ""}`} aria-busy={action.isBusy}>
            {t(`quests.${way}-go`)}
          </button>
        </div>
      </form>
    </Page>
  );
}
