import { warn } from "../classroom/server/refuse";

/** npm passes a terminal's Ctrl+C on, so one press comes twice within this time. */
const ECHO_MS = 2000;

/**
 * Keeps a server's process alive until SIGINT or SIGTERM, then runs `stop` and exits. A second signal does not wait,
 * which is safe: all that was acknowledged is already on the disk.
 */
export function keepRunningUntilSignal(stop: () => Promise<unknown>): void {
  // A promise that a library drops must not end the lesson.
  process.on("unhandledRejection", warn);
  let askedMs: number | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      if (askedMs !== undefined) return void (performance.now() - askedMs > ECHO_MS && process.exit(1));
      askedMs = performance.now();
      console.log("Stopping, after a last backup.");
      // Socket.IO leaves a 30 s timer for each client that was between two polls, so the process would not end by itself.
      stop().then(
        () => process.exit(0),
        (error) => (warn(error), process.exit(1)),
      );
    });
  }
}
