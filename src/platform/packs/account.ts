// Keeps a signed-in teacher's Workshop in her account. The browser holds a copy, so that a lost connection loses nothing.
import { computed, signal } from "@preact/signals";
import { WORKBENCH_ROUTES as ROUTES } from "../../net/workbench";
import { isPassing, type Refused, type Reply } from "../../net/refusals";
import { call } from "../../net/route";
import { ACCOUNT_COPY_FORMAT, NO_WORK, type AccountCopy } from "../../save/packs";
import type { SavedRecord } from "../../save/record";
import { isSame } from "../../../content/edits";
import { mergeWork } from "./merge";
import { classroomHost } from "../host";
import { openRecord } from "../records";

const RETRY_MS = 5000;
const NO_COPY: AccountCopy = { work: NO_WORK, base: NO_WORK, revision: 0 };

/** The teacher who was signed in when the server last answered. It stands while the server cannot be reached. */
const lastTeacher = openRecord<{ owner: string } | null>("packs", {
  id: "teacher",
  empty: null,
  format: { read: ({ owner }) => (typeof owner === "string" ? { owner } : null) },
  isWork: () => false,
});

const copyOf = (owner: string) =>
  openRecord("packs", { id: `account:${owner}`, movesOn: true, empty: NO_COPY, format: ACCOUNT_COPY_FORMAT });

/** Whether a teacher was signed in when the server last answered. */
export const hadTeacher = async (): Promise<boolean> => (await lastTeacher.load()) !== null;

/** The account that the Workshop's work belongs to, or null if it is the device's. */
export const workOwner = computed(() => lastTeacher.value.value?.owner ?? null);

/** This browser's copy of that account's work. */
export const accountCopy = computed(() => (workOwner.value === null ? null : copyOf(workOwner.value)));

/** Why the account was last out of reach, or null if it was not. */
export const accountRefusal = signal<Refused | null>(null);

/** Whether a copy holds changes that the account lacks. */
export const isAhead = ({ work, base }: AccountCopy): boolean => !isSame(work, base);

/** Hands the Workshop to another owner. The last one's copy leaves the browser, unless it is all there is of a change. */
export async function handOver(owner: string | null): Promise<void> {
  const [before, copy] = [workOwner.peek(), accountCopy.peek()];
  if (owner === before) return;
  if (owner !== null) await copyOf(owner).load();
  await lastTeacher.change(() => (owner === null ? null : { owner }));
  await copy?.change((now) => (isAhead(now) ? now : NO_COPY));
}

async function pull(copy: SavedRecord<AccountCopy>, owner: string): Promise<Reply> {
  const reply = await call({ base: location.href }, ROUTES.readWorkbench, {});
  if (!reply.ok || reply.owner !== owner) return reply;
  await copy.change((now) => {
    if (reply.revision === now.revision && isSame(reply.work, now.base)) return now;
    // An account that has gone back was restored from a backup, and what it lacks was never deleted.
    const base = reply.revision < now.revision ? NO_WORK : now.base;
    return { work: mergeWork(base, now.work, reply.work), base: reply.work, revision: reply.revision };
  });
  return reply;
}

async function exchange(): Promise<Reply> {
  await lastTeacher.load();
  await accountCopy.peek()?.load();
  const found = await call({ base: location.href }, ROUTES.findWorkbench, {});
  if (!found.ok) return found;
  await handOver(found.workbench?.owner ?? null);
  if (!found.workbench) return found;

  const { owner, revision: latest } = found.workbench;
  const copy = copyOf(owner);
  const pulled = latest === 0 || latest !== copy.value.peek().revision ? await pull(copy, owner) : found;
  if (!pulled.ok || !isAhead(copy.value.peek())) return pulled;

  const { work, revision } = copy.value.peek();
  const sent = await call({ base: location.href }, ROUTES.saveWorkbench, { owner, revision, work });
  if (!sent.ok) return sent;
  if (!sent.isSaved) return exchange();
  await copy.change((now) => (now.revision === revision ? { ...now, base: work, revision: revision + 1 } : now));
  return sent;
}

let queue: Promise<Reply> = Promise.resolve({ ok: true });
let retry: ReturnType<typeof setTimeout> | undefined;

/** Learns who is signed in, takes in what her other devices have saved, and sends what is waiting. It tries again by itself. */
export function syncAccount(): Promise<Reply> {
  return (queue = queue.then(async () => {
    clearTimeout(retry);
    // With no classroom in sight, as when the page came from the offline copy, the last teacher's work stays in use.
    const isAsked = classroomHost.peek() !== null || (await hadTeacher());
    const reply: Reply = isAsked ? await exchange() : { ok: true };
    accountRefusal.value = reply.ok ? null : reply;
    const copy = accountCopy.peek()?.value.peek();
    if (!reply.ok && isPassing(reply.refusal) && copy && isAhead(copy)) retry = setTimeout(syncAccount, RETRY_MS);
    return reply;
  }));
}

/** Takes a deleted account's work out of this browser, sent or not. */
export async function eraseAccountCopy(): Promise<void> {
  await lastTeacher.load();
  await accountCopy.peek()?.erase();
  await handOver(null);
}
