import * as v from "valibot";
import { TokenSchema } from "../../../classroom/protocol/codes";
import { printable } from "../../../classroom/protocol/rooms";
import { route } from "../../../net/route";
import { PlanSchema, QUEST_LIMITS, type Plan } from "./plan";
import type { Player, QuestSummary } from "./quests";

/** How far a member has come with an assigned quest, on their best try. */
export interface BestTry {
  member: string;
  state: "won" | "playing" | "tried";
  solved: number;
  /** Their whole party's. */
  stars: number;
}

/** A quest that a guild's leader has set for all its members. Those who have not begun it have no `progress`. */
export interface Assignment {
  id: string;
  plan: Plan;
  progress: BestTry[];
}

/** A guild as its members see it. */
export interface Guild {
  id: string;
  name: string;
  /** Only the leader is told it. */
  code: string | null;
  leader: string;
  members: Player[];
  assignments: Assignment[];
  /** The unfinished ones first, and then the newest. */
  parties: QuestSummary[];
}

const OfGuild = { guild: TokenSchema };

/** Guilds. All but `found`, `read` and a member's removing themself are for the leader alone. */
export const GUILD_ROUTES = {
  found: route<{ guild: string }>()(
    "POST",
    "guilds",
    v.strictObject({ name: printable(1, QUEST_LIMITS.guildNameLength) }),
  ),
  read: route<{ guild: Guild }>()("GET", "guilds/:guild", v.strictObject(OfGuild)),
  disband: route()("DELETE", "guilds/:guild", v.strictObject(OfGuild)),
  /** When the leader removes somebody, the guild gets a new code, so that they cannot walk back in. */
  remove: route()("DELETE", "guilds/:guild/members/:member", v.strictObject({ ...OfGuild, member: TokenSchema })),
  assign: route<{ assignment: string }>()(
    "POST",
    "guilds/:guild/assignments",
    v.strictObject({ ...OfGuild, plan: PlanSchema }),
  ),
  unassign: route()(
    "DELETE",
    "guilds/:guild/assignments/:assignment",
    v.strictObject({ ...OfGuild, assignment: TokenSchema }),
  ),
};
