// What the service worker keeps. Hashed files of any version lie side by side, and the page says which version is whole.
import { fewAtATime, filesOf, type Keep, type OfflineList, type Wish } from "./list";

/** The page. It is stored last, so the stored one never names a file that is missing. */
export const PAGE = "index.html";

/** The other files that keep their names from one version to the next. */
export const UNHASHED = ["host.json", "manifest.webmanifest", "licences.txt"];

const KEPT = "kept.json";
const SHELL = /^assets\/shell-/;

/** The folder that the site is served from. */
export const FOLDER = new URL(".", location.href).href;

/** Each copy of the site on a host has a cache of its own. */
const openCache = (): Promise<Cache> => caches.open(`clean-air-trail ${FOLDER}`);

/** A stored file, if there is one and the cache can be read. */
export function stored(address: string): Promise<Response | undefined> {
  return openCache()
    .then((cache) => cache.match(address, { ignoreVary: true }))
    .catch(() => undefined);
}

async function download(address: string): Promise<Response> {
  const reply = await fetch(address, {
    cache: address.startsWith("assets/") ? "default" : "no-cache",
    priority: "low",
  });
  // Some hosts and school filters answer any address with a page of their own.
  const isImpostor = address !== PAGE && reply.headers.get("content-type")?.startsWith("text/html");
  if (!reply.ok || isImpostor) throw new Error(`${address} did not download.`);
  // A navigation refuses a reply that remembers a redirect, and some hosts send index.html on to its folder.
  return reply.redirected ? new Response(reply.body, reply) : reply;
}

async function storedAddresses(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map(({ url }) => url.slice(FOLDER.length));
}

async function fill(cache: Cache, addresses: string[]): Promise<void> {
  const present = new Set(await storedAddresses(cache));
  const missing = addresses.filter((address) => !present.has(address));
  await fewAtATime(missing, async (address) => cache.put(address, await download(address)));
}

/** A new version takes over everything that the last one kept. */
async function addToKept(cache: Cache, wish: Keep): Promise<Keep> {
  const before: Partial<Keep> = (await (await cache.match(KEPT))?.json().catch(() => null)) ?? {};
  const both = (key: keyof Keep): string[] => [...new Set([...(before[key] ?? []), ...wish[key]])];
  return { parts: both("parts"), languages: both("languages") };
}

const isPageOf = async (page: Response | undefined, list: string): Promise<boolean> =>
  (await page?.clone().text())?.includes(list) ?? false;

/** Stores the host's page if it is of this version, and tells whether it was. */
async function storePage(cache: Cache, list: string): Promise<boolean> {
  const page = await download(PAGE);
  if (!(await isPageOf(page, list))) return false;
  await fewAtATime(UNHASHED, async (address) => cache.put(address, await download(address)));
  await cache.put(PAGE, page);
  return true;
}

/**
 * Stores what a page wishes for, and tells whether that page's version now starts with no network.
 * Other versions' files go only when `isAlone` says that no other page is open to need them.
 */
export async function keep(wish: Wish, isAlone: () => Promise<boolean>): Promise<boolean> {
  const cache = await openCache();
  await fill(cache, [wish.list]);
  const list: OfflineList = await (await stored(wish.list))!.json();
  const kept = await addToKept(cache, wish);
  const files = filesOf(list, kept);
  // A language can be chosen once its shell is there, so that waits for the rest of it.
  await fill(
    cache,
    files.filter((address) => !SHELL.test(address)),
  );
  await fill(cache, files);
  await cache.put(KEPT, new Response(JSON.stringify(kept)));

  const isNewest = await storePage(cache, wish.list).catch(() => false);
  if (isNewest && (await isAlone())) {
    const needed = new Set([wish.list, ...files]);
    for (const address of await storedAddresses(cache))
      if (address.startsWith("assets/") && !needed.has(address)) await cache.delete(address);
  }
  return isPageOf(await stored(PAGE), wish.list);
}
