import { formatAqhi } from "../../../../content/aqhi";
import type { Content } from "../../../../content/content";
import type { Card } from "../../../../content/schema/card";
import { fill, inLanguage, type Text } from "../../../../content/text";
import type { Answer } from "../../../../components/card";
import type { MissedQuestion, Report, Tally } from "../protocol/report";
import type { Pupil } from "../../../classroom/protocol/rooms";
import { say } from "../../../classroom/server/words";
import { byNickname } from "./leaderboard";
import type { GameRow } from "./schema";

/** What the report reads of a game. */
export type AnsweredGame = Pick<GameRow, "players" | "snapshot" | "aided">;

interface Try extends Answer {
  pupil: string;
  topic: string;
}

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return [...groups];
}

function tallyOf(tries: readonly Try[]): Tally {
  return { asked: tries.length, right: tries.filter(({ correct }) => correct).length };
}

/** Each pupil's answer the first time that they met each question, if it was their own. `games` are oldest first. */
function firstTries(content: Content, pupils: readonly Pupil[], games: readonly AnsweredGame[]): Try[] {
  const met = new Map<string | null, Set<string>>(pupils.map(({ id }) => [id, new Set()]));
  return games.flatMap(({ players, snapshot, aided }) => {
    const answers = (snapshot?.entities ?? [])
      .flatMap(({ Answer }) => Answer ?? [])
      .sort((a, b) => a.serial - b.serial);
    return answers.flatMap((answer) => {
      const { pupil } = players[answer.seat];
      const cards = met.get(pupil);
      if (pupil === null || !cards || cards.has(answer.card)) return [];
      cards.add(answer.card);
      return aided.includes(answer.serial)
        ? []
        : { ...answer, pupil, topic: content.cards.get(answer.card)?.topic ?? "" };
    });
  });
}

function questionOf(content: Content, language: string, card: Card, tries: Try[]): MissedQuestion {
  const misses = tries.filter(({ correct }) => !correct);
  // An Air Check speaks of a city and its air. It is shown as the first pupil to miss it saw it.
  const [{ reading, topic }] = misses;
  const values = reading && {
    city: inLanguage(content.cities.get(reading.city)?.name ?? reading.city, language),
    aqhi: formatAqhi(reading.aqhi),
  };
  const words = (text?: Text) => fill(inLanguage(text ?? "", language), values ?? {});
  const key = card.answers.find(({ correct }) => correct);
  const wrong = groupBy(misses, ({ picked }) => card.answers[picked])
    .map(([answer, { length }]) => ({ text: words(answer?.text), why: words(answer?.why), count: length }))
    .sort((a, b) => b.count - a.count);
  return {
    card: card.id,
    topic,
    text: words(card.text),
    answer: words(key?.text),
    why: words(key?.why),
    ...tallyOf(tries),
    wrong,
  };
}

/** What a class should be taught again. */
export function reportOf(
  content: Content,
  language: string,
  everyone: readonly Pupil[],
  games: readonly AnsweredGame[],
): Report {
  const pupils = everyone.filter(({ isRemoved }) => !isRemoved).sort(byNickname);
  const tries = firstTries(content, pupils, games);
  const ownTries = new Map(groupBy(tries, ({ pupil }) => pupil));
  const byTopic = (some: readonly Try[]) => groupBy(some, ({ topic }) => topic);
  const nameOf = (topic: string) =>
    topic ? inLanguage(content.topics.get(topic)?.name ?? topic, language) : say(content, language, "sheet.no-topic");
  const weakestFirst = (a: Tally, b: Tally) => a.right / a.asked - b.right / b.asked || b.asked - a.asked;

  return {
    ...tallyOf(tries),
    topics: byTopic(tries)
      .map(([topic, some]) => ({ topic, name: nameOf(topic), ...tallyOf(some) }))
      .sort(weakestFirst),
    pupils: pupils.map(({ id, nickname }) => {
      const own = ownTries.get(id) ?? [];
      const topics = Object.fromEntries(byTopic(own).map(([topic, some]) => [topic, tallyOf(some)]));
      return { pupil: id, nickname, ...tallyOf(own), topics };
    }),
    questions: groupBy(tries, ({ card }) => content.cards.get(card))
      .flatMap(([card, some]) =>
        card && some.some(({ correct }) => !correct) ? questionOf(content, language, card, some) : [],
      )
      .sort((a, b) => b.asked - b.right - (a.asked - a.right) || weakestFirst(a, b)),
  };
}
