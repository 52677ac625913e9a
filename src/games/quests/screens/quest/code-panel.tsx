import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { language as spoken, t } from "../../../../platform";
import { Button, Named } from "../../../../ui";
import type { Editor } from "../editor/code-mirror";
import { QUEST_LIMITS } from "../../protocol/plan";
import type { QuestView } from "../../protocol/quests";
import { activeOf } from "../../rules/fight";
import { canTakeOver } from "../../rules/turns";
import { keepTheme, theme } from "../saved";
import { playerIn } from "../wording";
import { useAttempts, type ReadCode } from "./attempts";
import { CodeBox } from "./code-box";
import { Clock } from "./hud";
import { useTimed, type QuestProps } from "./quest-props";
import { Examples, ProblemCard } from "./problem";
import "./code-panel.css";

/** What a {@link CodePanel} is given. Its children tell how the last attack on this problem went. */
export interface CodePanelProps extends QuestProps {
  problem: NonNullable<QuestView["problem"]>;
  onAnswered(answer: string, code: string): void;
  children: ComponentChildren;
}

/** Stands in for the Attack button while it is somebody else's turn. */
function OffTurn({ connection, quest, me }: QuestProps): JSX.Element {
  const active = activeOf(quest.fight);
  const name = playerIn(quest, active?.id ?? me).username;
  const isOverdue = useTimed(connection, (now) => canTakeOver(quest.fight, me, now));
  if (isOverdue) return <Button onPress={() => connection.insist("take-over")}>{t("quests.take-over")}</Button>;
  return (
    <b class="quest-wait">
      <Named text={t(active?.isHere ? "quests.help-out" : "quests.waiting-for", { name })} name={name} />
    </b>
  );
}

/** The open problem, the editor and the tests. Every member can try the examples; only one can attack. */
export function CodePanel({ problem: wordings, onAnswered, children, ...playing }: CodePanelProps): JSX.Element {
  const { fight, plan, answers } = playing.quest;
  const problem = wordings[spoken.value] ?? wordings.en;
  const [editor, buttons, tests] = [useRef<Editor>(null), useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const { isBusy, trial, obstacle, setObstacle, tryOut, attack } = useAttempts(playing, problem, onAnswered);
  const withCode = (act: (read: ReadCode) => Promise<void>) => () => editor.current && act(editor.current.code);
  const [active, keys, starter] = [activeOf(fight), useId(), problem.starter[plan.language]];
  const isDark = theme.value === "dark";

  const isFirstLook = useRef(true);
  useEffect(() => {
    if (isFirstLook.current) return void (isFirstLook.current = false);
    if (isBusy) return;
    tests.current?.scrollTo(0, 0);
    tests.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [isBusy]);

  return (
    <div class="quest-code-panel">
      <ProblemCard
        problem={problem}
        label={t("quests.problem-of", { number: fight.stars.length + 1, problems: fight.problems })}
      />
      <section class="panel quest-card quest-editor" aria-label={t("quests.editor")}>
        <header>
          <h2>{t(`quests.language.${plan.language}`)}</h2>
          <p id={keys}>{t("quests.editor-keys")}</p>
          <Button round icon="undo" label={t("quests.start-over")} onPress={() => editor.current?.replace(starter)} />
          <Button
            round
            rapid
            icon="sun"
            label={t(isDark ? "quests.to-light" : "quests.to-dark")}
            onPress={() => keepTheme(isDark ? "light" : "dark")}
          />
        </header>
        <CodeBox
          {...playing}
          {...{ editor, starter, keys }}
          onTry={withCode(tryOut)}
          onEscape={() => buttons.current?.querySelector("button")?.focus()}
          onTooLong={() => setObstacle(t("quests.too-long", { count: QUEST_LIMITS.codeLength }))}
        />
        <div ref={buttons} class="quest-moves">
          <Button rapid icon="flask" onPress={withCode(tryOut)}>
            {t("quests.try")}
          </Button>
          {active && <Clock {...playing} member={active} />}
          {active?.id === playing.me ? (
            <Button primary icon="bolt" onPress={withCode(attack)}>
              {t("quests.attack")}
            </Button>
          ) : (
            <OffTurn {...playing} />
          )}
        </div>
      </section>
      <section class="panel quest-card quest-tests" aria-label={t("quests.tests")} aria-busy={isBusy}>
        <header>
          <h2>{t(isBusy ? "quests.running" : "quests.tests")}</h2>
          <p>{t("quests.tests-hint")}</p>
        </header>
        <div ref={tests} key={answers.length} class="quest-card-body" tabIndex={0}>
          {obstacle && (
            <p class="trouble" role="alert">
              {obstacle}
            </p>
          )}
          {!trial && children}
          <Examples problem={problem} language={plan.language} trial={trial} />
          {trial && children}
        </div>
      </section>
    </div>
  );
}
