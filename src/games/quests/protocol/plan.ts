import * as v from "valibot";
import { printable } from "../../../classroom/protocol/rooms";
import { BACKGROUNDS, ENEMIES } from "../rules/cast";
import { CODE_LANGUAGES, LEVELS, TOPICS, type Level } from "../rules/problem";

/** Every bound that Code Quests holds its players to. */
export const QUEST_LIMITS = {
  titleLength: 40,
  descriptionLength: 200,
  problems: { least: 3, most: 8 },
  codeLength: 4000,
  openQuestsPerPlayer: 10,
  guildNameLength: 30,
  guildsPerPlayer: 10,
  membersPerGuild: 100,
  assignmentsPerGuild: 20,
  /** A learner's account is deleted once it has gone unused for this long. */
  learnerIdleDays: 365,
} as const;

/** The minutes that each problem puts on its owner's clock. */
export const MINUTES: Record<Level, number> = { easy: 6, medium: 5, hard: 4 };

const { least, most } = QUEST_LIMITS.problems;

/** What the quest form takes. */
export const PlanSchema = v.strictObject({
  title: printable(1, QUEST_LIMITS.titleLength),
  description: printable(0, QUEST_LIMITS.descriptionLength),
  topic: v.picklist(TOPICS),
  problems: v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)),
  level: v.picklist(LEVELS),
  enemy: v.picklist(ENEMIES),
  background: v.picklist(BACKGROUNDS),
  language: v.picklist(CODE_LANGUAGES),
  isTimed: v.boolean(),
});

/** See {@link PlanSchema}. */
export type Plan = v.InferOutput<typeof PlanSchema>;

/** The tag of the language that a player reads, which a model is asked to write in. */
export const SpokenSchema = v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-\w{2,8}){0,3}$/i, "a language tag"));
