import { effect } from "@preact/signals";

/** Waits until a test of some signals passes. */
export async function until(test: () => boolean): Promise<void> {
  let stop = () => {};
  await new Promise<void>((resolve) => (stop = effect(() => void (test() && resolve()))));
  stop();
}
