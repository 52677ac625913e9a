// The whole of the thread in which the embedded database runs. The build turns it into text: see `connection.ts`.
import { parentPort, workerData } from "node:worker_threads";
import type { PGlite, Transaction } from "@electric-sql/pglite";
import { startEngine } from "./engine";
import type { ThreadError, ThreadReply, Request } from "./messages";

/** Writes an empty record to the log and waits for the disk, if the log has anything that the disk has not. */
const FLUSH = `select pg_logical_emit_message(false, '', '', true) where pg_current_wal_flush_lsn() < pg_current_wal_insert_lsn()`;

const report = (message: ThreadReply): void => parentPort?.postMessage(message);

function die(fatal: ThreadError): never {
  report({ fatal });
  // In a thread, this ends only the thread, even from deep inside WebAssembly.
  process.exit(1);
}

let engine: PGlite;
const transactions = new Map<number, { handle: Transaction; end(): Promise<unknown> }>();
/** Settles once all that has been committed is on the disk. */
let flushed: Promise<unknown> = Promise.resolve();
let isFlushDue = false;

/** The requests that have piled up are all served before the flush, and so share it. */
function flushSoon(): void {
  if (isFlushDue) return;
  isFlushDue = true;
  flushed = new Promise(setImmediate)
    .then(() => {
      isFlushDue = false;
      return engine.exec(FLUSH);
    })
    .catch(({ message, code }: ThreadError) => die({ message, code }));
}

/** Holds back an outcome until the disk has all that led to it, so that not even a read tells of what could be lost. */
async function durably<Result>(work: Promise<Result>, mayWrite: boolean): Promise<Result> {
  try {
    return await work;
  } finally {
    if (mayWrite) flushSoon();
    await flushed;
  }
}

function begin(id: number): Promise<void> {
  return new Promise((hasBegun, hasFailed) => {
    const ended: Promise<unknown> = engine.transaction(
      (handle) =>
        new Promise<void>((leave) => {
          transactions.set(id, { handle, end: () => (transactions.delete(id), leave(), ended) });
          hasBegun();
        }),
    );
    ended.catch(hasFailed);
  });
}

function transactionOf(id: number): { handle: Transaction; end(): Promise<unknown> } {
  const transaction = transactions.get(id);
  if (!transaction) throw new Error("The transaction has ended.");
  return transaction;
}

async function serve(id: number, request: Request): Promise<unknown> {
  switch (request.type) {
    case "open":
      return void (engine = await startEngine(workerData, die));
    case "begin":
      return begin(id);
    case "query": {
      const { text, values, rowMode, transaction } = request;
      if (transaction !== undefined) return transactionOf(transaction).handle.query(text, values, { rowMode });
      return durably(engine.query(text, values, { rowMode }), !/^\s*select\b/i.test(text));
    }
    case "commit":
    case "rollback": {
      const { handle, end } = transactionOf(request.transaction);
      return durably(request.type === "commit" ? end() : handle.rollback().finally(end), true);
    }
    case "close":
      await flushed;
      return engine.close();
  }
}

parentPort?.on("message", ({ id, ...request }: Request & { id: number }) =>
  serve(id, request).then(
    (result) => report({ id, result }),
    ({ message, code }: ThreadError) => report({ id, failure: { message, code } }),
  ),
);
