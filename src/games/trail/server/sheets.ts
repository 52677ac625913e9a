import type { Content } from "../../../../content/content";
import { inLanguage } from "../../../../content/text";
import type { Report, Tally } from "../protocol/report";
import type { Sheet } from "../../../files/spreadsheet";
import { say } from "../../../classroom/server/words";
import type { leaderboardOf } from "./leaderboard";

const TALLY = ["asked", "right", "percent"];
const percentOf = (tally?: Tally) => (tally?.asked ? Math.round((100 * tally.right) / tally.asked) : "");
const cellsOf = (tally: Tally) => [tally.asked, tally.right, percentOf(tally)];
const headerOf = (content: Content, language: string, keys: string[]) =>
  keys.map((key) => say(content, language, `sheet.${key}`));

/** The leaderboard as a table. Those who finished no game come last, with no place. */
export function leaderboardSheet(
  content: Content,
  language: string,
  { placings, unfinished }: ReturnType<typeof leaderboardOf>,
): Sheet {
  const nameOf = (character: string) => inLanguage(content.characters.get(character)?.name ?? character, language);
  return [
    headerOf(content, language, ["place", "nickname", "character", "pompoms", "stars", "games"]),
    ...placings.map((row) => [row.place, row.nickname, nameOf(row.character), row.pompoms, row.stars, row.games]),
    ...unfinished.map(({ nickname }) => ["", nickname, "", "", "", 0]),
  ];
}

/** The report as tables: a row for each pupil, for each topic, and for each wrong answer. */
export function reportSheets(
  content: Content,
  language: string,
  { pupils, topics, questions }: Report,
): Record<"pupils" | "topics" | "questions", Sheet> {
  const header = (...keys: string[]) => headerOf(content, language, keys);
  const names = new Map(topics.map(({ topic, name }) => [topic, name]));
  return {
    pupils: [
      [
        ...header("nickname", ...TALLY),
        ...topics.map(({ name }) => say(content, language, "sheet.topic-percent", { topic: name })),
      ],
      ...pupils.map((pupil) => [
        pupil.nickname,
        ...cellsOf(pupil),
        ...topics.map(({ topic }) => percentOf(pupil.topics[topic])),
      ]),
    ],
    topics: [header("topic", ...TALLY), ...topics.map((topic) => [topic.name, ...cellsOf(topic)])],
    questions: [
      header("question", "topic", ...TALLY, "answer", "wrong-answer", "picked"),
      ...questions.flatMap((question) =>
        question.wrong.map(({ text, count }) => [
          question.text,
          names.get(question.topic) ?? "",
          ...cellsOf(question),
          question.answer,
          text,
          count,
        ]),
      ),
    ],
  };
}
