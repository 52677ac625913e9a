import { fetchJson } from "../content";
import { fewAtATime, filesOf, type OfflineList, type Wish } from "./list";

/** Plain HTTP has no service worker. The browser's own cache still lets an open game outlast an outage or an update. */
async function warmCache(wish: Wish): Promise<false> {
  const files = filesOf((await fetchJson(wish.list)) as OfflineList, wish);
  await fewAtATime(files, async (address) => (await fetch(address, { priority: "low" })).blob());
  return false;
}

/** Has some of the site kept, and tells whether it will now start with no network. It rejects if it may not try. */
export async function askToKeep(wish: Wish): Promise<boolean> {
  if (!("serviceWorker" in navigator)) return warmCache(wish);
  const { serviceWorker } = navigator;
  const { active, waiting, installing } = await serviceWorker.register("sw.js");
  const { port1, port2 } = new MessageChannel();
  (active ?? waiting ?? installing)?.postMessage(wish, [port2]);
  const isKept = await new Promise<boolean>((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  await serviceWorker.ready;
  return isKept;
}
