import type { ComponentChild, JSX } from "preact";
import { useState } from "preact/hooks";
import { Empty } from "../../../../classroom/teacher/placeholders";
import { percentOf } from "../../../../classroom/teacher/wording";
import { ask } from "../../../../net/client";
import { language, t } from "../../../../platform";
import { Button, Icon } from "../../../../ui";
import { Waiting } from "../../../../ui/kit/waiting";
import { useReply } from "../../../../ui/requests";
import type { Dashboard } from "../../protocol/dashboard";
import { REPORT_ROUTES, type MissedQuestion, type PupilTally, type Report, type Tally } from "../../protocol/report";
import { Bar } from "../figures/figures";
import { useNews } from "./news";
import { Table } from "./table";

const QUESTIONS_AT_FIRST = 6;
const TOPICS_A_PUPIL = 3;
/** Under this share of right first tries, a bar turns from green to orange. */
const SHAKY = 0.6;

function Accuracy({ tally: { asked, right } }: { tally: Tally }): JSX.Element {
  if (asked === 0) return <span class="aside">{t("teacher.no-answers")}</span>;
  return (
    <span class="accuracy">
      <Bar share={right / asked} class={right / asked < SHAKY ? "shaky" : ""} />
      <b>{percentOf(right / asked)}</b> <small>{t("teacher.right-of", { right, asked })}</small>
    </span>
  );
}

function Tallies(props: { name: string; columns: string[]; rows: ComponentChild[][] }): JSX.Element {
  const title = t(`teacher.${props.name}`);
  return (
    <section class={`stack ${props.name}`}>
      <h3>{title}</h3>
      <Table label={title} columns={props.columns}>
        {props.rows.map(([heading, ...cells]) => (
          <tr>
            <th scope="row">{heading}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </Table>
    </section>
  );
}

function Missed({ question: { text, answer, why, wrong, asked, right } }: { question: MissedQuestion }): JSX.Element {
  return (
    <li class="missed">
      <h4>{text}</h4>
      <p class="aside">{t("teacher.missed-by", { count: asked - right, asked })}</p>
      <p class="right">
        <Icon name="check" />
        <span>
          <strong>{t("teacher.right-answer", { answer })}</strong> {why}
        </span>
      </p>
      {wrong.map((pick) => (
        <p class="wrong">
          <Icon name="close" />
          <span>
            <strong>{t("teacher.wrong-answer", { count: pick.count, answer: pick.text })}</strong> {pick.why}
          </span>
        </p>
      ))}
    </li>
  );
}

function Findings({ report }: { report: Report }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const { topics, questions, pupils, right, asked } = report;
  const misses = (tally: Tally) => tally.asked - tally.right;
  const weakest = (pupil: PupilTally) =>
    topics
      .flatMap(({ topic, name }) => (Object.hasOwn(pupil.topics, topic) ? { name, ...pupil.topics[topic] } : []))
      .filter(misses)
      .sort((a, b) => misses(b) - misses(a))
      .slice(0, TOPICS_A_PUPIL)
      .map((topic) => t("teacher.topic-missed", { topic: topic.name, count: misses(topic) }))
      .join(", ");
  return (
    <>
      <p>
        <b>{t("teacher.report-summary", { percent: percentOf(right / asked), right, asked })}</b>{" "}
        <span class="aside">{t("teacher.report-hint")}</span>
      </p>
      <Tallies
        name="by-topic"
        columns={["topic", "first-try"]}
        rows={topics.map((topic) => [topic.name, <Accuracy tally={topic} />])}
      />
      {questions.length > 0 && (
        <section class="stack">
          <h3>{t("teacher.most-missed")}</h3>
          <ol class="missed-list">
            {questions.slice(0, isWhole ? undefined : QUESTIONS_AT_FIRST).map((question) => (
              <Missed key={question.card} question={question} />
            ))}
          </ol>
          {questions.length > QUESTIONS_AT_FIRST && (
            <Button
              class="small"
              icon={isWhole ? "minus" : "plus"}
              selected={isWhole}
              onPress={() => setWhole(!isWhole)}
            >
              {t("teacher.all-missed", { count: questions.length })}
            </Button>
          )}
        </section>
      )}
      <Tallies
        name="by-pupil"
        columns={["pupil", "first-try", "weakest"]}
        rows={pupils.map((pupil) => [
          <span translate={false}>{pupil.nickname}</span>,
          <Accuracy tally={pupil} />,
          weakest(pupil),
        ])}
      />
    </>
  );
}

/** What to teach again: first tries by topic, the questions most missed, and first tries by pupil. */
export function Reteach({ dashboard }: { dashboard: Dashboard }): JSX.Element {
  const input = { room: dashboard.room.id, language: language.value };
  const reply = useReply(() => ask(REPORT_ROUTES.report, input), `${useNews(dashboard)} ${input.language}`);
  if (!reply?.ok) return <Waiting reply={reply} />;
  return (
    <section class="stack reteach">
      <h2>{t("teacher.tab.report")}</h2>
      {reply.report.asked > 0 ? <Findings report={reply.report} /> : <Empty name="no-report" model="scientist" />}
    </section>
  );
}
