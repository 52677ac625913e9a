import { moveTo, place, type Place } from "../../../classroom/teacher/address";

/** Where a player is. It is kept in the address's fragment, as a teacher's place is. With nothing set, it is the camp. */
export interface Whereabouts extends Pick<Place, "invitation"> {
  /** `plan` is the quest form, and `assign` is the same form for setting a guild a quest. */
  view?: "avatar" | "plan" | "assign";
  quest?: string;
  guild?: string;
  /** The code and the key in a link to join. */
  join?: string;
  key?: string;
}

/** Where the player is now. */
export const whereabouts = (): Whereabouts => place.value as Whereabouts;

/** Goes somewhere. With `replaceState`, the browser's Back skips the place that is left. */
export const travel: (next: Whereabouts, how?: "replaceState") => void = moveTo;

/** Goes to a guild's page, or without one to the camp. */
export const goHome = (guild?: string | null): void => travel({ guild: guild ?? undefined });
