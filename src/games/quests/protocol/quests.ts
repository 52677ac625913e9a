import * as v from "valibot";
import type { Text } from "../../../../content/text";
import { Nothing } from "../../../classroom/protocol/accounts";
import { CodeSchema, LinkKeySchema, TokenSchema } from "../../../classroom/protocol/codes";
import { route } from "../../../net/route";
import type { Revised } from "../../../net/updates";
import { AvatarSchema, type Avatar } from "../rules/cast";
import type { Verdict, WordedProblem } from "../rules/problem";
import type { Fight } from "../rules/fight";
import { PlanSchema, QUEST_LIMITS, SpokenSchema, type Plan } from "./plan";

/** A player as the others in their party or guild see them. */
export interface Player {
  id: string;
  username: string;
  /** Null until they have chosen one. */
  avatar: Avatar | null;
}

/** An answer that has been judged. Its id is that of the deal that it answered. */
export interface Answer {
  id: string;
  by: string;
  problem: number;
  /** The names of the function's arguments, to explain a failing case with. */
  parameters: string[];
  verdict: Verdict;
}

/** A quest in a list. `players` lacks any member whose account has been deleted. */
export interface QuestSummary {
  id: string;
  plan: Plan;
  /** What others join by. A solo quest has none. */
  code: string | null;
  guild: string | null;
  assignment: string | null;
  fight: Fight;
  players: Player[];
}

/** A quest as its party sees it. Every member is sent the same. */
export interface QuestView extends QuestSummary, Revised {
  /** The server's clock, which the fight's times go by. */
  sentAt: number;
  /** The passage of the storyline that the fight has reached. */
  tale: Text;
  titles: Text[];
  /** The problem that is open, by language. */
  problem: Record<string, WordedProblem> | null;
  answers: Answer[];
  /** The members whom a model serves, and for whom `coach` is worth calling. */
  coached: string[];
}

/** All that a player has. */
export interface Camp {
  player: Player;
  stars: number;
  victories: number;
  /** The unfinished ones first, and then the newest. */
  quests: QuestSummary[];
  guilds: { id: string; name: string }[];
}

/** The namespace of a quest's socket, whose handshake names the `quest`. Its state is `{ quest: QuestView }`. */
export const QUESTS_NAMESPACE = "quests";

const OfQuest = { quest: TokenSchema };
const Setting = { isParty: v.boolean(), spoken: SpokenSchema };

/** What a signed-in player can call. A quest or a guild that they are not in is `not-found`. */
export const QUEST_ROUTES = {
  camp: route<Camp>()("GET", "quests/camp", Nothing),
  dress: route()("PUT", "quests/avatar", v.strictObject({ avatar: AvatarSchema })),
  create: route<{ quest: string }>()(
    "POST",
    "quests",
    v.strictObject({ plan: PlanSchema, guild: v.optional(TokenSchema), ...Setting }),
  ),
  /** Makes a quest from one that a guild has assigned. It has problems of its own. */
  undertake: route<{ quest: string }>()(
    "POST",
    "quests/undertake",
    v.strictObject({ assignment: TokenSchema, ...Setting }),
  ),
  /** Joins the party or the guild that has a code. No two share one. */
  join: route<{ quest?: string; guild?: string }>()(
    "POST",
    "quests/join",
    v.strictObject({ code: CodeSchema, key: LinkKeySchema }),
  ),
  leave: route()("POST", "quests/:quest/leave", v.strictObject(OfQuest)),
  /** The model's words on one of the player's own answers, once. Null means that the built-in words stand alone. */
  coach: route<{ advice: string | null }>()(
    "POST",
    "quests/:quest/coach",
    v.strictObject({
      ...OfQuest,
      answer: TokenSchema,
      code: v.pipe(v.string(), v.maxLength(QUEST_LIMITS.codeLength)),
      spoken: SpokenSchema,
    }),
  ),
};

/** What a quest's socket can ask. */
export const QUEST_REQUESTS = {
  start: Nothing,
  /** Says that the language is still loading, so that the problem does not open by itself yet. */
  hold: Nothing,
  /** Shows the problem, and starts its owner's clock. */
  open: Nothing,
  "take-over": Nothing,
  /** The host turns somebody away while the party gathers. */
  "turn-away": v.strictObject({ member: TokenSchema }),
  /** Gives `deal` and `inputs`, the same ones until they have been answered. */
  deal: Nothing,
  /** Hands in an output for each input. A deal is judged once, so this is safe to send again. */
  answer: v.strictObject({ deal: TokenSchema, outputs: v.array(v.unknown()) }),
};
