import * as v from "valibot";
import { LanguageTagSchema } from "../../../../content/schema/basics";
import { TokenSchema } from "../../../classroom/protocol/codes";
import { route } from "../../../net/route";
import type { Goal } from "./dashboard";

/** A pupil's best finished game. Fewest pompoms comes first, then most Stars; equals share a place, as in 1, 1, 3. */
export interface Placing {
  place: number;
  pupil: string;
  nickname: string;
  character: string;
  pompoms: number;
  stars: number;
  /** How many games the pupil finished. One that a bot played most of does not count. */
  games: number;
}

/** What a device may know of how its room has gone. */
export interface ClassSummary {
  goal: Goal;
  /** The best finished game of each of this device's pupils. `place` is null until the room ends, or if rankings are hidden. */
  own: (Omit<Placing, "place"> & { place: number | null })[];
  /** The first five rows of the leaderboard, whenever `place` is known. While names are hidden, others' `pupil` and `nickname` are "". */
  leaders: Placing[];
}

/** First tries, and how many of them were right. */
export interface Tally {
  asked: number;
  right: number;
}

/** A topic's tally. Cards with no topic are under the id "". */
export interface TopicTally extends Tally {
  topic: string;
  name: string;
}

/** A pupil's tally, in all and by the id of each topic that they met. */
export interface PupilTally extends Tally {
  pupil: string;
  nickname: string;
  topics: Record<string, Tally>;
}

/** A question that somebody missed, with the wrong answers that were picked, commonest first. */
export interface MissedQuestion extends Tally {
  card: string;
  topic: string;
  text: string;
  answer: string;
  why: string;
  wrong: { text: string; why: string; count: number }[];
}

/**
 * What to teach again. It counts each pupil's answer the first time that they met each question, in finished and
 * unfinished games, and leaves out answers shown by the Sensor, answers given by a bot, and removed pupils.
 */
export interface Report extends Tally {
  /** Weakest first. */
  topics: TopicTally[];
  /** By nickname. Those who answered nothing are here too. */
  pupils: PupilTally[];
  /** Most missed first. */
  questions: MissedQuestion[];
}

/** The tables that can be downloaded. */
export const SHEETS = ["leaderboard", "pupils", "topics", "questions"] as const;

const InLanguage = { room: TokenSchema, language: LanguageTagSchema };
const OneSheet = v.strictObject({ ...InLanguage, sheet: v.picklist(SHEETS) });

/** What a room comes to. A device that was offline can still add to these shortly after the end: the dashboard says when. */
export const REPORT_ROUTES = {
  /** `room-not-ended` until it has. `unfinished` are the pupils with no finished game. */
  leaderboard: route<{ placings: Placing[]; unfinished: { pupil: string; nickname: string }[] }>()(
    "GET",
    "teacher/rooms/:room/leaderboard",
    v.strictObject({ room: TokenSchema }),
  ),
  /** At any time, with its words in `language`. */
  report: route<{ report: Report }>()("GET", "teacher/rooms/:room/report/:language", v.strictObject(InLanguage)),
  /** Not for `call`: link to `addressOf(server, xlsx.path, input)`, and the browser saves the file. */
  xlsx: route()("GET", "teacher/rooms/:room/xlsx/:sheet/:language", OneSheet),
  /** The same table as CSV. */
  csv: route()("GET", "teacher/rooms/:room/csv/:sheet/:language", OneSheet),
};
