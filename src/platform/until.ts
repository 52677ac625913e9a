import { effect } from "@preact/signals";

/** Settles as soon as some signals make a test true. */
export async function until(test: () => boolean): Promise<void> {
  let stop = () => {};
  await new Promise<void>((resolve) => (stop = effect(() => void (test() && resolve()))));
  stop();
}
