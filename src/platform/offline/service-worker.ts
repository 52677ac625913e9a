// The service worker. It belongs to no version: each page tells it which files are that page's own.
import type { Wish } from "./list";
import { FOLDER, keep, PAGE, stored, UNHASHED } from "./store";

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface Client {
  id: string;
  url: string;
}

/** The part of a service worker's scope in use. TypeScript's own library for it cannot be loaded beside the DOM's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: true }): Promise<Client[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(
    type: "message",
    listener: (event: Lasting & { data: Wish; source: Client; ports: MessagePort[] }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(reply: Promise<Response>): void }) => void,
  ): void;
};

/** How long a connection that neither answers nor fails may hold up a start. */
const PATIENCE_MS = 4000;

let wishes: Promise<unknown> = Promise.resolve();
let endFirstWish: () => void;
const firstWish = new Promise<void>((resolve) => (endFirstWish = resolve));

async function isAlone(asker: Client): Promise<boolean> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  return pages.every(({ id, url }) => id === asker.id || !url.startsWith(FOLDER));
}

async function networkFirst(request: Request, address: string): Promise<Response> {
  const asked = fetch(request, { cache: "no-cache" });
  asked.catch(() => {});
  const spare = await stored(address);
  if (!spare) return asked;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, spare));
  return Promise.race([asked.then((reply) => (reply.status >= 500 ? spare : reply)), late]).catch(() => spare);
}

// The first install lasts as long as the first wish, so that `serviceWorker.ready` means ready to go offline.
self.addEventListener("install", (event) => {
  void self.skipWaiting();
  if (!self.registration.active) event.waitUntil(firstWish);
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const answer = wishes.then(() => keep(event.data, () => isAlone(event.source))).catch(() => false);
  wishes = answer.then((isKept) => {
    event.ports[0]?.postMessage(isKept);
    endFirstWish();
  });
  event.waitUntil(wishes);
});

// Only the site's own files are answered. The API, sockets, packs and other hosts go straight to the network.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(FOLDER)) return;
  const [address] = request.url.slice(FOLDER.length).split(/[?#]/);
  if (address.startsWith("assets/")) event.respondWith(stored(address).then((file) => file ?? fetch(request)));
  else if (UNHASHED.includes(address)) event.respondWith(networkFirst(request, address));
  else if (request.mode === "navigate" && ["", PAGE].includes(address)) event.respondWith(networkFirst(request, PAGE));
});
