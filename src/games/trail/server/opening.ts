import { TRAIL_PROJECTOR_ROUTES } from "../protocol/projector";
import { BOARD_KIND, BOARD_ROUTES as ROUTES, type BoardSettings } from "../protocol/room";
import { serveTeacherRoute } from "../../../classroom/server/accounts/logins";
import { serveRoute } from "../../../classroom/server/http";
import { refuse } from "../../../classroom/server/refuse";
import { seatOfToken } from "../../../classroom/server/rooms/devices";
import { watchedRoom } from "../../../classroom/server/rooms/projector";
import { insertRoom, roomOf, roomRoutes } from "../../../classroom/server/rooms/rooms";
import { contentWith, type TrailContext } from "./context";
import { ownPack, checkedPack } from "../../../classroom/server/workshop/packs";
import { boardRooms } from "./schema";

/** Serves the opening of a room, and the packs that it took. */
export function serveOpening(context: TrailContext): void {
  serveTeacherRoute(context, ROUTES.openRoom, async ({ name, language, allowsTyping, seed, ...input }, teacher) => {
    const db = await context.db();
    const packs = [...context.packs];
    // Each was sound by itself when it was saved, but the server's packs may have changed, and two can clash.
    for (const id of new Set(input.packs)) packs.push(checkedPack(await ownPack(db, teacher.id, id), id, packs).pack);
    const { rules, boards, seasons, languages } = contentWith(packs);
    const settings: BoardSettings = {
      board: input.board ?? rules.defaults.board,
      season: input.season ?? rules.defaults.season,
      difficulty: input.difficulty,
      ownCardsOnly: input.ownCardsOnly,
      packs: packs.slice(context.packs.length).map((pack) => ({ id: pack.id, name: pack.name ?? null })),
    };
    if (!boards.has(settings.board)) refuse("unknown-content", { detail: "board" });
    if (!seasons.has(settings.season)) refuse("unknown-content", { detail: "season" });
    if (!languages.has(language)) refuse("unknown-content", { detail: "language" });

    return db.transaction(async (tx) => {
      const choices = { owner: teacher.id, kind: BOARD_KIND, name, language, allowsTyping, settings };
      const room = await insertRoom(context, tx, choices);
      await tx.insert(boardRooms).values({ room: room.id, packs, seed });
      return { room: roomOf<BoardSettings>(room) };
    });
  });

  const packsOf = async ({ id }: { id: string }) => ({ packs: (await context.dealOf(id)).packs });
  roomRoutes(context, BOARD_KIND)(ROUTES.roomPacks, packsOf);
  serveRoute(context, ROUTES.seatPacks, async ({ token }) =>
    packsOf((await seatOfToken(await context.db(), token)).room),
  );
  serveRoute(context, TRAIL_PROJECTOR_ROUTES.packs, ({ watch }) =>
    watchedRoom(context, watch, BOARD_KIND).then(packsOf),
  );
}
