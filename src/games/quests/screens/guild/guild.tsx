import type { JSX } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import { ask } from "../../../../net/client";
import { t } from "../../../../platform";
import { moveTo } from "../../../../ui/fragment";
import { Button } from "../../../../ui";
import { ConfirmRequest, type ConfirmRequestProps } from "../../../../ui/kit/confirm-request";
import { Page } from "../../../../ui/kit/page";
import { useReply } from "../../../../ui/requests";
import { GUILD_ROUTES as ROUTES, type Assignment, type Guild, type BestTry } from "../../protocol/guilds";
import { partyOf } from "../../rules/fight";
import { goHome } from "../address";
import { AwaitingScreen } from "../awaiting";
import { JoinLink } from "../join-link";
import { QuestList } from "../quest-list";
import { Face, JoinCode } from "../widgets";
import { AssignmentCard } from "./assignment";
import "./guild.css";

/** How long after each reply the page asks again. */
const REFRESH_MS = 4000;

/** Something to ask about before it is done. Without `onDone`, the guild is read again. */
type Question = Omit<ConfirmRequestProps, "onClose">;

function MemberList(props: { guild: Guild; me: string; onQuestion(question: Question): void }): JSX.Element {
  const { guild, me, onQuestion } = props;
  const { id, name, code, leader, members } = guild;
  const remove = (member: string) => () => ask(ROUTES.remove, { guild: id, member });
  const wayOut =
    me === leader
      ? { name: "disband", request: () => ask(ROUTES.disband, { guild: id }) }
      : { name: "leave-guild", request: remove(me) };
  return (
    <section class="panel stack quest-roster">
      {code && <JoinCode label={t("quests.guild-code")} code={code} />}
      {code && <JoinLink id={id} code={code} />}
      <h2>{t("quests.members", { count: members.length })}</h2>
      <ul>
        {members.map((member) => (
          <li key={member.id}>
            <Face player={member} />
            <b translate={false}>{member.username}</b>
            {member.id === leader && <b class="quest-rank">{t("quests.leader")}</b>}
            {member.id !== leader && me === leader && (
              <Button
                round
                icon="close"
                label={t("quests.remove-named", { name: member.username })}
                onPress={() =>
                  onQuestion({ name: "remove", values: { subject: member.username }, request: remove(member.id) })
                }
              />
            )}
          </li>
        ))}
      </ul>
      <Button
        class="small grave"
        onPress={() => onQuestion({ ...wayOut, values: { subject: name }, onDone: () => goHome() })}
      >
        {t(`quests.${wayOut.name}`)}
      </Button>
    </section>
  );
}

/** A guild's page: its members, the quests that it has been set, and its parties. It keeps itself up to date. */
export function GuildScreen({ id, me }: { id: string; me: string }): JSX.Element {
  const [round, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const [question, setQuestion] = useState<Question>();
  const reply = useReply(() => ask(ROUTES.read, { guild: id }), round);
  useEffect(() => {
    const timer = reply?.ok ? setTimeout(refresh, REFRESH_MS) : undefined;
    return () => clearTimeout(timer);
  }, [reply]);
  if (!reply?.ok) return <AwaitingScreen reply={reply} />;

  const { guild } = reply;
  const isLeader = guild.leader === me;
  const isWon = ({ member, state }: BestTry) => member === me && state === "won";
  const mine = guild.parties.filter(({ fight }) => !fight.ending && partyOf(fight).some((member) => member.id === me));
  const tryAt = (set: Assignment) => mine.find(({ assignment }) => assignment === set.id)?.id;
  const unwon = guild.assignments.find(({ progress }) => !progress.some(isWon));
  const next = isLeader ? undefined : (guild.assignments.find(tryAt) ?? unwon);
  const unassign = (assignment: string, subject: string) => () =>
    setQuestion({
      name: "unassign",
      values: { subject },
      request: () => ask(ROUTES.unassign, { guild: id, assignment }),
    });
  return (
    <Page name="quests-guild" title={guild.name} onBack={() => goHome()}>
      <div class="quest-guild">
        <div class="stack">
          <section class="panel stack">
            <header class="row">
              <h2>{t("quests.assigned")}</h2>
              {isLeader && (
                <Button
                  primary
                  autoFocus
                  icon="plus"
                  class="small"
                  onPress={() => moveTo({ view: "assign", guild: id })}
                >
                  {t("quests.assign")}
                </Button>
              )}
            </header>
            {guild.assignments.length === 0 && <p class="aside">{t("quests.none-assigned")}</p>}
            <ul class="stack">
              {guild.assignments.map((set) => (
                <AssignmentCard
                  key={set.id}
                  assignment={set}
                  members={guild.members}
                  isNext={set === next}
                  begun={tryAt(set)}
                  onRemove={isLeader ? unassign(set.id, set.plan.title) : undefined}
                />
              ))}
            </ul>
          </section>
          <section class="panel stack">
            <header class="row">
              <h2>{t("quests.parties")}</h2>
              <Button icon="plus" class="small" onPress={() => moveTo({ view: "plan", guild: id })}>
                {t("quests.new-quest")}
              </Button>
            </header>
            <QuestList quests={guild.parties} me={me} whenEmpty={t("quests.no-parties")} />
          </section>
        </div>
        <MemberList guild={guild} me={me} onQuestion={setQuestion} />
      </div>
      {question && <ConfirmRequest onDone={() => refresh()} {...question} onClose={() => setQuestion(undefined)} />}
    </Page>
  );
}
