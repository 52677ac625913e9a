import * as v from "valibot";
import { between, IdSchema, list, PollutantsSchema, TextSchema, whole } from "./basics";

const share = between(0, 1);

/** The numbers of the game. A pack may give any of these fields, and each replaces the one before it whole. */
export const RulesSchema = v.strictObject({
  defaults: v.strictObject({ board: IdSchema, season: IdSchema }),
  air: v.strictObject({ background: PollutantsSchema, variation: share }),
  calmWeather: IdSchema,
  blue: v.strictObject({ factShare: share, right: whole(-10, 0), wrong: whole(0, 10), stepsBack: whole(0, 6) }),
  boss: v.strictObject({
    questions: whole(1, 10),
    win: whole(-10, 0),
    rematchWin: whole(-10, 0),
    stepsBack: whole(1, 20),
    attempts: whole(1, 5),
  }),
  shelter: v.strictObject({ questions: whole(1, 10), leaveWith: whole(0, 9) }),
  ownQuestions: whole(0, 20),
  ownCardsOnly: v.boolean(),
  juiceStreak: whole(1, 20),
  soloCleans: whole(1, 10),
  auto: v.strictObject({ window: whole(1, 20), threshold: whole(1, 20) }),
  bots: v.strictObject({ easy: share, medium: share, hard: share, rematchMend: share }),
  ranks: list(v.strictObject({ id: IdSchema, name: TextSchema, upTo: whole(0, 10) }), 10, 1),
});

/**
 * The numbers of the game.
 * @interface
 */
export type Rules = v.InferOutput<typeof RulesSchema>;
