import { h, type JSX } from "preact";
import type { PupilSide } from "../classroom/pupil/pupil-side";
import type { TeacherSide } from "../classroom/teacher/teacher-side";
import { classroomHost, FIRST_ROLL, loadBundle } from "../platform";
import type { Start } from "../ui";

/** A part of the site with an address of its own, `?mode=<id>`. Its words come in the bundle `mode-<id>`. */
export interface ModeEntry {
  /** The icon on its button on the title screen, whose words are the string `mode.<id>`. */
  icon: string;
  /** Puts its button under "More games", or in the corner for those who make and teach, rather than in the main row. */
  shelf?: "games" | "corner";
  /** On the shelf of games, the model of the `shelf` bundle that stands for it, over the string `mode.<id>.about`. */
  model?: string;
  /** Whether it can be offered now. Without this it always is. */
  isOffered?(): boolean;
  /** Whether a learner's account is for this mode. */
  isForLearners?: boolean;
  load(): Promise<{ Mode(): JSX.Element }>;
}

/** The board game's own pages, to which the title screen's main buttons lead. */
export interface BoardEntry {
  openSetup(together: boolean): Promise<JSX.Element>;
  openGame(start: Start): Promise<JSX.Element>;
}

/** A game's kind of room in the classroom. */
export interface RoomEntry {
  /** The `kind` that the game's server part gives its rooms. */
  kind: string;
  pupil(): Promise<PupilSide>;
  teacher(): Promise<{ side: TeacherSide }>;
  /** Sends the server whatever this device's seats still owe it. It runs at each start on a device that has a seat. */
  handIn?(): Promise<void>;
}

/** One folder of the source, and the ways into it. Each loads on demand. */
export interface CatalogueEntry {
  mode?: ModeEntry;
  board?: BoardEntry;
  room?: RoomEntry;
}

const hasServer = () => classroomHost.value !== null;

async function loadTeacher(): ReturnType<ModeEntry["load"]> {
  const [{ TeacherPages }, ...games] = await Promise.all([
    import("../classroom/teacher"),
    ...ROOMS.map((room) => room.teacher()),
  ]);
  const sides = games.map(({ side }) => side);
  const learnerModes = [...MODES].flatMap(([id, { isForLearners }]) => (isForLearners ? id : []));
  return { Mode: () => h(TeacherPages, { sides, learnerModes }) };
}

/** Every game and tool by its folder's name, in the order of the title screen. No other file of the page names a game. */
const CATALOGUE: Record<string, CatalogueEntry> = {
  trail: {
    board: {
      async openSetup(together) {
        const [{ SetupScreen }] = await Promise.all([
          import("../games/trail/screens/setup/setup"),
          loadBundle(FIRST_ROLL),
        ]);
        return h(SetupScreen, { together });
      },
      openGame: async (start) => (await import("../games/trail/screens/game/game")).openGame(start),
    },
    room: {
      kind: "board",
      pupil: () => import("../games/trail/pupil"),
      teacher: () => import("../games/trail/teacher"),
      handIn: async () => (await import("../games/trail/pupil/seat/hand-in")).handInOwedMoves(),
    },
  },
  lab: { mode: { icon: "flask", load: () => import("../games/lab") } },
  today: { mode: { icon: "sun", load: () => import("../games/today") } },
  guide: { mode: { icon: "book", load: () => import("../games/guide") } },
  globe: { mode: { icon: "globe", shelf: "games", model: "globe-shelf", load: () => import("../games/globe") } },
  routes: { mode: { icon: "star", shelf: "games", model: "routes-shelf", load: () => import("../games/routes") } },
  hippos: {
    mode: { icon: "people", shelf: "games", model: "hippos-shelf", load: () => import("../games/hippos") },
    room: {
      kind: "hippos",
      pupil: () => import("../games/hippos/pupil"),
      teacher: () => import("../games/hippos/teacher"),
    },
  },
  quests: {
    mode: {
      icon: "star",
      shelf: "games",
      model: "quests-shelf",
      isOffered: hasServer,
      isForLearners: true,
      load: () => import("../games/quests"),
    },
  },
  workshop: { mode: { icon: "pencil", shelf: "corner", load: () => import("../workshop") } },
  teacher: { mode: { icon: "people", shelf: "corner", isOffered: hasServer, load: loadTeacher } },
};

/** Every mode, by its id. */
export const MODES = new Map(
  Object.entries(CATALOGUE).flatMap(([id, { mode }]) => (mode ? [[id, mode] as const] : [])),
);

/** The board game. */
export const BOARD = Object.values(CATALOGUE).find(({ board }) => board)?.board;

/** Every kind of room. A seat whose kind is not known yet is taken for one of the first. */
export const ROOMS: RoomEntry[] = Object.values(CATALOGUE).flatMap(({ room }) => room ?? []);
