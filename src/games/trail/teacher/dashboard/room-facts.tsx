import type { JSX } from "preact";
import { content, t, words } from "../../../../platform";
import { titleOf } from "../../../../ui";
import type { BoardRoom } from "../../protocol/room";
import { dayOf, momentOf } from "../../../../classroom/teacher/wording";

/** What a room was opened with, and when it will be gone. */
export function RoomFacts({ room }: { room: BoardRoom }): JSX.Element {
  const { board, season, difficulty, packs } = room.settings;
  const facts = [
    titleOf("boards", board),
    titleOf("seasons", season),
    difficulty && t(`level.${difficulty}`),
    words(content.value.languages.get(room.language)?.endonym),
    packs.length > 0 && t("teacher.cards"),
  ];
  return (
    <p class="aside room-facts">
      {[momentOf(room.openedAt), ...facts].filter(Boolean).join(" · ")}.{" "}
      {!room.endedAt && t("teacher.ends-on", { day: dayOf(room.endsAt) })}{" "}
      {t("teacher.deleted-on", { day: dayOf(room.deletesAt) })}
    </p>
  );
}
