import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../../net/client";
import { announce, sound, t } from "../../../../platform";
import { Button, Screen } from "../../../../ui";
import { ConfirmRequest } from "../../../../ui/kit/confirm-request";
import { useConnection } from "../../../../ui/requests";
import { QUEST_ROUTES } from "../../protocol/quests";
import { activeOf, partyOf } from "../../rules/fight";
import { goHome } from "../address";
import { AwaitingScreen } from "../awaiting";
import { Battle, type Ending } from "../battle";
import { lookOf, playerIn } from "../wording";
import { useAdvice } from "./advice";
import { Chapter } from "./chapter";
import { CodePanel } from "./code-panel";
import { connectQuest } from "./connection";
import { EnemySide, PartySide } from "./hud";
import { Lobby } from "./lobby";
import type { QuestProps } from "./quest-props";
import { Result } from "./result";
import { VerdictPanel, useVerdictAnnounced } from "./verdict";
import { WarmUp } from "./warm-up";
import "./quest.css";

const SCREENS = { gathering: "lobby", story: "story", coding: "battle", over: "result" };

function Arena(playing: QuestProps): JSX.Element {
  const { quest } = playing;
  const { fight, plan, problem } = quest;
  const area = useRef<HTMLDivElement>(null);
  const [isLeaving, setLeaving] = useState(false);
  const [hasEnded, setEnded] = useState(fight.phase === "over");
  const [advice, seekAdvice] = useAdvice(playing);
  // A model's opening may come while the built-in one is being read.
  const [opening] = useState(quest.tale);
  const [party, active, last] = [partyOf(fight), activeOf(fight), quest.answers.at(-1)];
  const outcome: Ending | null = fight.ending && (fight.ending === "victory" ? "victory" : "defeat");
  const isEnding = outcome !== null && !hasEnded;
  const verdictPanel = last && <VerdictPanel key={last.id} {...playing} answer={last} advice={advice} />;
  const lastBlow = (fight.ending === "victory" || fight.ending === "hearts") && verdictPanel;
  const wasHelping = useRef(false);
  if (fight.phase === "coding") wasHelping.current = active?.id !== playing.me;
  const goBack = () => goHome(quest.guild);

  useEffect(() => () => sound.setMusic("trail"), []);
  // On a page that scrolls, each new scene is met from the top.
  useEffect(() => area.current?.closest(".screen")?.scrollTo(0, 0), [fight.phase, hasEnded]);
  useVerdictAnnounced(quest);
  useEffect(
    () => announce(active ? t("quests.turn-of", { name: playerIn(quest, active.id).username }) : ""),
    [active?.id],
  );

  return (
    <Screen
      name={`quests-${isEnding ? "ending" : SCREENS[fight.phase]}`}
      label={plan.title}
      class={`forms quests quest-arena quest-${SCREENS[fight.phase]}`}
    >
      <Battle
        enemy={plan.enemy}
        background={plan.background}
        party={party.map(({ id }) => lookOf(playerIn(quest, id)))}
        partyHealth={fight.hearts}
        enemyHealth={fight.problems - fight.stars.length}
        enemyMost={fight.problems}
        active={active ? party.indexOf(active) : null}
        outcome={outcome}
        area={area}
        onEnded={() => setEnded(true)}
      />
      <div class="quest-top">
        <PartySide {...playing} onBack={outcome ? goBack : () => setLeaving(true)} />
        <div ref={area} class="quest-area" />
        {!outcome && <WarmUp {...playing} />}
        <EnemySide {...playing} />
      </div>
      {fight.phase === "gathering" && <Lobby {...playing} quest={{ ...quest, tale: opening }} />}
      {fight.phase === "story" && (
        <Chapter {...playing} wasHelping={wasHelping.current}>
          {last?.verdict.valid && verdictPanel}
        </Chapter>
      )}
      {problem && (
        <CodePanel key={fight.stars.length} {...playing} problem={problem} onAnswered={seekAdvice}>
          {last?.problem === fight.stars.length && verdictPanel}
        </CodePanel>
      )}
      {isEnding && <div class="quest-last-blow">{lastBlow}</div>}
      {outcome && hasEnded && <Result quest={quest}>{lastBlow}</Result>}
      {isLeaving && !outcome && (
        <ConfirmRequest
          name="leave"
          request={() => ask(QUEST_ROUTES.leave, { quest: quest.id })}
          onDone={() => (party.length > 1 || fight.phase === "gathering") && goBack()}
          onClose={() => setLeaving(false)}
        >
          <Button onPress={goBack}>{t("quests.step-away")}</Button>
        </ConfirmRequest>
      )}
    </Screen>
  );
}

/** One quest, from its gathering to its result, over the battle that fills the screen. */
export function QuestScreen({ id, me, guilds }: { id: string; me: string; guilds: string[] }): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const connection = useConnection(() => connectQuest(id), attempt);
  const [quest, refusal] = [connection.state.value?.quest, connection.dismissal.value];
  // A player who has left the quest's guild goes back to camp, not to its page.
  const guild = guilds.find((own) => own === quest?.guild) ?? null;
  if (quest && !refusal) return <Arena connection={connection} quest={{ ...quest, guild }} me={me} />;
  return (
    <AwaitingScreen reply={refusal ? { ok: false, refusal } : undefined}>
      {refusal === "replaced" && (
        <Button primary autoFocus onPress={() => setAttempt(attempt + 1)}>
          {t("quests.play-here")}
        </Button>
      )}
    </AwaitingScreen>
  );
}
