import { language, t } from "../../platform";
import type { Room } from "../protocol/rooms";

/** A day, as in "March 4, 2027". */
export function dayOf(time: number): string {
  return new Intl.DateTimeFormat(language.value, { dateStyle: "long" }).format(time);
}

/** A day and a time of day. */
export function momentOf(time: number): string {
  return new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" }).format(time);
}

/** A share from 0 to 1, as a whole percentage. */
export function percentOf(share: number): string {
  return new Intl.NumberFormat(language.value, { style: "percent" }).format(share);
}

/** What a room is called: its teacher's name for it, or else its code. */
export function roomName({ name, code }: Pick<Room, "name" | "code">): string {
  return name || t("teacher.room-code", { code });
}
