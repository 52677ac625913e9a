// The real command, run to its end, for tests of what it says about a classroom's storage.
import { execFile } from "node:child_process";
import * as assert from "uvu/assert";
import { BARE_ENV } from "./classroom";

/** The arguments of a `serve` on loopback. */
export const SERVE = ["serve", "--host", "127.0.0.1", "--port", "0"];

/** Runs the command. `said` is its error if it failed, and otherwise its output. */
export function run(args: string[], env = {}): Promise<{ status: unknown; said: string; stdout: string }> {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      ["dist/cli.js", ...args],
      { env: { ...BARE_ENV, ...env }, timeout: 600_000 },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, said: error ? stderr : stdout, stdout }),
    ),
  );
}

/** Asserts that the command ends with a status and some words, and with no stack trace. One that fails prints no result. */
export async function ends(status: number, words: string | RegExp, args: string[], env = {}): Promise<void> {
  const outcome = await run(args, env);
  assert.match(outcome.said, words);
  assert.not.match(outcome.said, /^\s+at /m);
  assert.is(outcome.status, status);
  if (status !== 0 && !args.includes("--reset-password")) assert.is(outcome.stdout, "");
}

/** What `/health` answers. */
export async function healthOf(base: string) {
  const response = await fetch(`${base}health`);
  return { status: response.status, ...(await response.json()) };
}
