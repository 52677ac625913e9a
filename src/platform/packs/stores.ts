import { computed } from "@preact/signals";
import { NO_WORK, OWN_PACK_FORMAT, SHELF_FORMAT, type Work } from "../../save/packs";
import type { SavedRecord } from "../../save/record";
import { mergeValues, mergeWork, withSetAside } from "./merge";
import { accountCopy, accountRefusal, hadTeacher, isAhead, syncAccount } from "./account";
import { openRecord } from "../records";

type Store<Value> = Omit<SavedRecord<Value>, "erase" | "load"> & { load(): Promise<unknown> };

type Part = "shelf" | "own";

const onDevice: { [Name in Part]: SavedRecord<Work[Name]> } = {
  shelf: openRecord("packs", { id: "shelf", movesOn: true, empty: NO_WORK.shelf, format: SHELF_FORMAT }),
  own: openRecord("packs", { id: "workshop", movesOn: true, empty: NO_WORK.own, format: OWN_PACK_FORMAT }),
};

const isSending = computed(() => {
  const copy = accountCopy.value?.value.value;
  return copy !== undefined && !accountRefusal.value && isAhead(copy);
});

/** One part of the signed-in teacher's work, or of the device's while no teacher is signed in. */
function storeOf<Name extends Part>(part: Name): Store<Work[Name]> {
  const record = computed(() => accountCopy.value ?? onDevice[part]);
  return {
    value: computed(() => accountCopy.value?.value.value.work[part] ?? onDevice[part].value.value),
    fault: computed(() => record.value.fault.value),
    isWriting: computed(() => record.value.isWriting.value || isSending.value),
    hold: () => record.peek().hold(),
    load: () => record.peek().load(),
    change: (edit) =>
      accountCopy.peek()?.change((now) => ({ ...now, work: { ...now.work, [part]: edit(now.work[part]) } })) ??
      onDevice[part].change(edit),
  };
}

/** The packs that have been added. */
export const shelf = storeOf("shelf");

/** The Workshop's own pack. */
export const own = storeOf("own");

/** The versions that lost to another device's, each as a pack of one entry. Only an account has any. */
export const setAside = computed(() => accountCopy.value?.value.value.work.setAside ?? []);

/** Forgets a version that was set aside, once its owner has chosen. */
export function dropSetAside(id: string): void {
  const without = (work: Work) => withSetAside(work, work.setAside?.filter((version) => version.id !== id) ?? []);
  void accountCopy.peek()?.change((now) => ({ ...now, work: without(now.work) }));
}

/** What was made and added in this browser with no teacher signed in. */
export const deviceWork = computed<Work>(() => ({ shelf: onDevice.shelf.value.value, own: onDevice.own.value.value }));

/** Reads the device's work, and that of whoever is signed in. A page that is starting waits for the server only if a teacher was. */
export async function loadWork(isStarting: boolean): Promise<void> {
  const isAsked = !isStarting || (await hadTeacher());
  await Promise.all([onDevice.shelf.load(), onDevice.own.load(), isAsked && syncAccount()]);
}

/** Moves the device's work into the signed-in teacher's. It leaves the device only once her account has it. */
export async function adoptDeviceWork(): ReturnType<typeof syncAccount> {
  const [moved, copy] = [deviceWork.peek(), accountCopy.peek()];
  await copy?.change((now) => ({ ...now, work: mergeWork(NO_WORK, moved, now.work) }));
  const reply = await syncAccount();
  if (!reply.ok) return reply;
  if (!copy || copy !== accountCopy.peek()) return { ok: false, refusal: "signed-out" };
  await onDevice.shelf.change((now) => mergeValues(moved.shelf, NO_WORK.shelf, now));
  await onDevice.own.change((now) => mergeValues(moved.own, NO_WORK.own, now));
  return reply;
}
