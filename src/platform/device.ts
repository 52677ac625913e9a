import { signal } from "@preact/signals";
import localforage from "localforage";
import type { Device } from "../save/record";

/** Opening IndexedDB can hang for ever, in a private window or behind another tab's upgrade. */
const PATIENCE_MS = 5000;
const PLACE = { name: "clean-air-trail", storeName: "keyvaluepairs" };

/** True from when storage has kept the page waiting too long until it answers. Nothing waits for it meanwhile. */
export const isLate = signal(false);

let forage: LocalForage | undefined;
let connection: Promise<IDBDatabase> | undefined;

async function ready(): Promise<LocalForage> {
  await (forage ??= localforage.createInstance(PLACE)).ready();
  return forage;
}

function connect(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(PLACE.name);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/** localforage gives each call a transaction of its own, and plain HTTP has no `navigator.locks` to join two. */
async function inOneTransaction(...[key, next]: Parameters<Device["update"]>): Promise<void> {
  const begin = (database: IDBDatabase) => database.transaction(PLACE.storeName, "readwrite");
  // Safari drops the connection of a tab that was in the background.
  const transaction = await (connection ??= connect()).then(begin).catch(() => (connection = connect()).then(begin));
  const store = transaction.objectStore(PLACE.storeName);
  const reading = store.get(key);
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    reading.onsuccess = () => {
      try {
        const value = next(reading.result ?? null);
        if (value === null) store.delete(key);
        else if (value) store.put(value, key);
      } catch (error) {
        reject(error);
      }
    };
  });
}

/** The browser's storage. Only `records.ts` uses it. */
export const device: Device & { keys(): Promise<string[]> } = {
  keys: async () => (await ready()).keys(),
  read: async (key) => (await ready()).getItem(key),

  async update(key, next) {
    const store = await ready();
    if (store.driver() === localforage.INDEXEDDB) return inOneTransaction(key, next);
    const value = next(await store.getItem(key));
    if (value !== undefined) await (value ? store.setItem(key, value) : store.removeItem(key));
  },

  waitFor: (work) =>
    new Promise((resolve) => {
      const timer = setTimeout(() => resolve(void (isLate.value = true)), isLate.peek() ? 0 : PATIENCE_MS);
      void work.finally(() => {
        clearTimeout(timer);
        isLate.value = false;
        resolve();
      });
    }),
};
