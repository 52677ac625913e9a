import * as v from "valibot";
import { EDGES } from "./edges";
import { FOODS, isTrap, MODES, THINGS, TRAPS, type Food, type WayToPlay, type Thing } from "./vocabulary";

/** A folder's places. With the way back, the three verbs and Go, that makes ten symbols in view. */
export const PLACES = 5;

/** How many launches a match can be set to last. */
export const LENGTHS = [3, 6, 10, 15] as const;

/** The longest name of a folder. */
export const FOLDER_NAME_LENGTH = 16;

/** The board's folders, by place. Each has the string `hippos.folder.<id>` until a facilitator names it. */
export const FOLDER_IDS = ["fruit", "vegetables", "treats", "traps", "favourites"] as const;

const FolderSchema = v.strictObject({
  name: v.pipe(
    v.string(),
    v.trim(),
    v.maxLength(FOLDER_NAME_LENGTH),
    v.regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, "no control characters"),
  ),
  /** A place that is emptied stays empty, so that no other symbol moves. */
  things: v.pipe(v.array(v.nullable(v.picklist(THINGS))), v.length(PLACES)),
});

/** One category of the board. */
export type Folder = v.InferOutput<typeof FolderSchema>;

/** Every thing in some folders, once. */
export function thingsIn(folders: readonly Folder[]): Thing[] {
  return [...new Set(folders.flatMap(({ things }) => things))].filter((thing) => thing !== null);
}

/** Every food in some folders, once. */
export function foodsIn(folders: readonly Folder[]): Food[] {
  return thingsIn(folders).filter((thing): thing is Food => !isTrap(thing));
}

/** What a facilitator sets up, for a room or for one device. */
export const SettingsSchema = v.strictObject({
  mode: v.picklist(MODES),
  /** Keeps the conductor from picking another mode. */
  isModeFixed: v.boolean(),
  launches: v.picklist(LENGTHS),
  /** Whether robots take the edges that nobody has. */
  hasBots: v.boolean(),
  folders: v.pipe(
    v.array(FolderSchema),
    v.length(FOLDER_IDS.length),
    v.check((folders) => foodsIn(folders).length > 0, "at least one food"),
  ),
});

/** See {@link SettingsSchema}. */
export type PondSettings = v.InferOutput<typeof SettingsSchema>;

/** The settings of a new pond. */
export const DEFAULT_POND: PondSettings = {
  mode: "gentle",
  isModeFixed: false,
  launches: 10,
  hasBots: true,
  folders: [FOODS.slice(0, 5), FOODS.slice(5, 10), FOODS.slice(10), TRAPS, []].map((things) => ({
    name: "",
    things: Array.from({ length: PLACES }, (_, place) => things[place] ?? null),
  })),
};

/** What one match is played with. It does not change while the match lasts. */
export const SetupSchema = v.object({
  ...v.pick(SettingsSchema, ["mode", "launches", "folders"]).entries,
  seed: v.string(),
  hippos: v.pipe(v.array(v.object({ edge: v.picklist(EDGES), isBot: v.boolean() })), v.minLength(1), v.maxLength(4)),
});

/** See {@link SetupSchema}. */
export type Setup = v.InferOutput<typeof SetupSchema>;

/** The folders as a mode shows them: Gentle leaves each trap's place empty. */
export function foldersFor(mode: WayToPlay, folders: readonly Folder[]): Folder[] {
  const shown = (thing: Thing | null) => (mode === "gentle" && isTrap(thing) ? null : thing);
  return folders.map(({ name, things }) => ({ name, things: things.map(shown) }));
}

/** The setup of a match with children on some edges. */
export function setupFor(
  { mode, launches, folders, hasBots }: PondSettings,
  taken: readonly (typeof EDGES)[number][],
  seed: string,
): Setup {
  const hippos = EDGES.map((edge) => ({ edge, isBot: !taken.includes(edge) })).filter(({ isBot }) => hasBots || !isBot);
  return { mode, launches, folders: foldersFor(mode, folders), seed, hippos };
}

/** How many points fill Together's bar. */
export const goalOf = ({ launches, hippos }: Setup): number => launches * hippos.length * 3;
