import type { JSX } from "preact";
import { classroomHost } from "../platform/host";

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
  load(): Promise<{ Mode(): JSX.Element }>;
}

/** Every mode, in the order of the title screen. Each loads on demand. */
export const MODES = new Map<string, ModeEntry>([
  ["lab", { icon: "flask", load: () => import("../games/lab") }],
  ["today", { icon: "sun", load: () => import("../games/today") }],
  ["guide", { icon: "book", load: () => import("../games/guide") }],
  ["globe", { icon: "globe", shelf: "games", model: "globe-shelf", load: () => import("../games/globe") }],
  ["routes", { icon: "star", shelf: "games", model: "routes-shelf", load: () => import("../games/routes") }],
  ["hippos", { icon: "people", shelf: "games", model: "hippos-shelf", load: () => import("../games/hippos") }],
  [
    "quests",
    {
      icon: "star",
      shelf: "games",
      model: "quests-shelf",
      isOffered: () => classroomHost.value !== null,
      load: () => import("../games/quests"),
    },
  ],
  ["workshop", { icon: "pencil", shelf: "corner", load: () => import("../workshop") }],
  [
    "teacher",
    {
      icon: "people",
      shelf: "corner",
      isOffered: () => classroomHost.value !== null,
      load: () => import("../classroom/teacher"),
    },
  ],
]);
