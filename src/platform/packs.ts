import { signal } from "@preact/signals";
import site from "site:files";
import type { ParsedPack } from "../../content/check/pack";
import type { Problem } from "../../content/check/problem";
import type { Pack } from "../../content/schema/pack";
import type { ClassroomHost } from "../net/limits";
import { packAddresses } from "./address";
import { fetchJson, mods } from "./content";
import { classroomHost, hostPacks } from "./host";
import { listRecords, watchRecords } from "./records";
import { t } from "./words";

/** Catching up writes what is held back and calls the server, so it waits for a pause in somebody's typing. */
const PAUSE_MS = 300;

/** Why packs that were asked for were left out. */
export const packProblems = signal<readonly Problem[]>([]);

/** The packs that have just been added from files, with any doubts about how they were read. */
export const addedPacks = signal<readonly { pack: Pack; doubts: readonly Problem[] }[]>([]);

function showProblems({ problems }: ParsedPack): void {
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) packProblems.value = [...packProblems.value, ...errors];
}

/** The checker and the shelf are downloaded only by a browser that has a pack. */
async function openShelf(isStarting = false): Promise<typeof import("./packs/shelf")> {
  const shelf = await import("./packs/shelf");
  await shelf.refreshPacks(isStarting);
  return shelf;
}

async function openShelfInUse(isStarting = false): Promise<typeof import("./packs/shelf") | null> {
  return (await listRecords("packs")).length > 0 ? openShelf(isStarting) : null;
}

/** Stacks the server's packs, then the kept ones and those of the address, and last the Workshop's own. */
export async function loadMods(): Promise<void> {
  const host = (await fetchJson(site.host).catch(() => null)) as { packs?: Pack[]; classroom?: ClassroomHost } | null;
  classroomHost.value = host?.classroom ?? null;
  mods.value = hostPacks.value = host?.packs ?? [];
  if (packAddresses().length === 0) return void (await openShelfInUse(true));
  const [{ addAddress }] = await Promise.all([import("./packs/check"), openShelf()]);
  for (const address of packAddresses()) showProblems(await addAddress(address));
}

/** Checks pack files, and keeps the sound ones. */
export async function addPackFiles(files: readonly File[]): Promise<void> {
  try {
    const [{ addFile }] = await Promise.all([import("./packs/check"), openShelf()]);
    for (const file of files) {
      const added = await addFile(file);
      if (added.pack) addedPacks.value = [...addedPacks.value, { pack: added.pack, doubts: added.doubts ?? [] }];
      showProblems(added);
    }
  } catch {
    packProblems.value = files.map(({ name }) => ({
      severity: "error",
      file: name,
      path: "",
      message: t("kit.load-failed"),
    }));
  }
}

/** Keeps up with what this tab and others do to the packs, until the function that it gives is called. Never during a game. */
export function followPacks(): () => void {
  let timer: ReturnType<typeof setTimeout>;
  // If the shelf does not download, the packs stay as they are.
  const catchUp = () => void openShelfInUse().catch(() => {});
  const stop = watchRecords("packs", () => (clearTimeout(timer), (timer = setTimeout(catchUp, PAUSE_MS))));
  catchUp();
  return () => (clearTimeout(timer), stop());
}
