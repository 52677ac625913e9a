import { and, eq, inArray, sql } from "drizzle-orm";
import type { Asker } from "../../../classroom/server/asks";
import type { Db } from "../../../classroom/server/database/db";
import { devices, rooms, type DeviceRow, type RoomRow } from "../../../classroom/server/database/schema";
import { refuse } from "../../../classroom/server/refuse";
import type { Board } from "./content";
import { writeGame } from "./games";
import { games, type GameRow } from "./schema";

/** A game, with its room and its devices as they stood when it was read. */
export interface Scene {
  game: GameRow;
  room: Pick<RoomRow, "revision" | "isPaused" | "endedAt" | "settings">;
  devices: Pick<DeviceRow, "id" | "revision" | "pupils" | "admitted">[];
}

/** Gives the fields to change, or null to leave the game as it is. It may refuse, and may be called more than once. */
type Decide = (scene: Scene, device: Scene["devices"][number]) => Partial<GameRow> | null;

async function readScene(db: Db, asker: Asker, id: string): Promise<Scene> {
  const { revision, isPaused, endedAt, settings } = rooms;
  const [found] = await db
    .select({ game: games, room: { revision, isPaused, endedAt, settings } })
    .from(games)
    .innerJoin(rooms, eq(rooms.id, games.room))
    .where(and(eq(games.id, id), eq(games.room, asker.room)));
  const ids = found?.game.players.flatMap(({ device }) => device ?? []) ?? [];
  if (!ids.includes(asker.device)) refuse("not-found");
  const columns = { id: devices.id, revision: devices.revision, pupils: devices.pupils, admitted: devices.admitted };
  return { ...found, devices: await db.select(columns).from(devices).where(inArray(devices.id, ids)) };
}

/** Writes a change unless the game, its room or the device has changed since the scene was read. */
async function write(
  db: Db,
  scene: Scene,
  device: Scene["devices"][number],
  change: Partial<GameRow>,
): Promise<Scene | null> {
  const isAsRead = sql`(select revision from trail.rooms where id = ${scene.game.room}) = ${scene.room.revision}
    and (select revision from trail.devices where id = ${device.id}) = ${device.revision}`;
  const game = await writeGame(db, scene.game, change, isAsRead);
  return game && { ...scene, game };
}

/** What `decide` makes of a scene that may be out of date. A refusal has to wait for the database's word. */
function guess(decide: Decide, ...scene: Parameters<Decide>): Partial<GameRow> | null {
  try {
    return decide(...scene);
  } catch {
    return null;
  }
}

/**
 * Changes a game for one of its devices. It first tries the scene that this process last wrote, which saves reading
 * it. That copy is only a guess: the write checks it, and every other outcome comes from a fresh read.
 */
export async function changeScene(
  board: Board,
  asker: Asker,
  id: string,
  decide: Decide,
): Promise<Scene & { isChanged: boolean }> {
  const db = await board.db();
  for (let recalled = board.scenes.get(id); ; recalled = undefined) {
    const scene = recalled ?? (await readScene(db, asker, id));
    const device = scene.devices.find((each) => each.id === asker.device) ?? refuse("not-found");
    const change = recalled ? guess(decide, scene, device) : decide(scene, device);
    if (!change && !recalled) return { ...scene, isChanged: false };
    const written = change && (await write(db, scene, device, change));
    if (!written) continue;
    board.scenes.set(id, written);
    return { ...written, isChanged: true };
  }
}
