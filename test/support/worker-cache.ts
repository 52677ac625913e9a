// Every fresh profile would bake the same models and synthesise the same music again. So a test's server keeps what those
// two workers answer: in one run, a slow job is really done once.
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { FastifyInstance } from "fastify";

/** Only a browser whose user agent ends with this gets workers that use the cache. */
export const CACHE_AGENT = "WorkerCache";

/** `scripts/bundle.mjs` empties it with each build. */
const FOLDER = ".cache/worker-answers";

/** These workers' answers depend on nothing but the message, and their addresses hold a hash of their code. */
const WORKER = /^\/(assets\/(?:bake|synth)-worker-\w+\.js)(?:\?answer=(\w+))?$/;

/** Runs in a worker before its own code, which is handed only the messages that have no answer yet. */
function useCache(keptKeys: string[]) {
  /** A quicker job costs less to do again than to fetch. */
  const WORTH_KEEPING_MS = 25;
  const [post, toBitmap] = [postMessage.bind(self), createImageBitmap.bind(self)];
  const pixelsOf = new WeakMap<ImageBitmap, ImageData>();
  let answered: Promise<unknown> = Promise.resolve();

  self.createImageBitmap = (pixels) => toBitmap(pixels).then((bitmap) => (pixelsOf.set(bitmap, pixels), bitmap));

  /** A line of JSON, and then the bytes of the pictures and samples in it. */
  function encode(answer: object): Blob {
    const parts = [];
    const line = JSON.stringify(answer, (_, value) => {
      const array = value instanceof Float32Array ? value : pixelsOf.get(value)?.data;
      return array ? (parts.push(array), { bytes: array.byteLength, bitmapWidth: value.width }) : value;
    });
    return new Blob([line, "\n", ...parts]);
  }

  async function decode(file: ArrayBuffer) {
    let end = new Uint8Array(file).indexOf(10) + 1;
    async function revive(value) {
      if (value?.bytes !== undefined) {
        const bytes = file.slice(end, (end += value.bytes));
        if (!value.bitmapWidth) return new Float32Array(bytes);
        return toBitmap(new ImageData(new Uint8ClampedArray(bytes), value.bitmapWidth));
      }
      if (typeof value === "object") for (const key in value) value[key] = await revive(value[key]);
      return value;
    }
    return revive(JSON.parse(new TextDecoder().decode(file.slice(0, end))));
  }

  /** A 64-bit FNV-like hash, since a page on plain HTTP has no `crypto.subtle`. */
  function keyOf(job: object): string {
    const text = location.pathname + JSON.stringify(job);
    let [a, b] = [0x811c9dc5, text.length];
    for (let at = 0; at < text.length; at++) {
      a = Math.imul(a ^ text.charCodeAt(at), 0x01000193);
      b = Math.imul(b ^ (b >>> 15) ^ text.charCodeAt(at), 0x5bd1e995);
    }
    return `${a >>> 0}_${b >>> 0}`;
  }

  const ask = (key: string, body?: Blob) =>
    fetch(`${location.pathname}?answer=${key}`, body && { method: "PUT", body })
      .then((reply) => reply.arrayBuffer())
      .catch(() => undefined);

  const work = (data: object, key: string) =>
    new Promise<void>((done) => {
      const startMs = performance.now();
      self.postMessage = (answer, options) => {
        if (performance.now() - startMs > WORTH_KEEPING_MS) void ask(key, encode(answer));
        done(post(answer, options));
      };
      dispatchEvent(new MessageEvent("message", { data }));
    });

  addEventListener("message", (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    const { id, ...job } = event.data;
    const key = keyOf(job);
    answered = Promise.all([keptKeys.includes(key) && ask(key), answered])
      .then(async ([file]) => (file ? post({ ...(await decode(file)), id }) : work(event.data, key)))
      .catch(reportError);
  });
}

/** Adds the cache to a server of the built site, before it listens. */
export function addWorkerCache(app: FastifyInstance, site = "dist/web") {
  app.addHook("onRequest", async ({ method, url, headers, raw }, reply) => {
    const [, address, key] = WORKER.exec(url) ?? [];
    if (!address || !headers["user-agent"]?.endsWith(CACHE_AGENT)) return;
    mkdirSync(FOLDER, { recursive: true });
    if (!key) {
      const script = `(${useCache})(${JSON.stringify(readdirSync(FOLDER))});${readFileSync(join(site, address))}`;
      return reply.type("text/javascript").send(script);
    }
    const path = join(FOLDER, key);
    if (method === "GET") return reply.send(readFileSync(path));
    const body = await buffer(raw);
    // Other tests' servers read the folder meanwhile.
    writeFileSync(`${path}.${process.pid}`, body);
    renameSync(`${path}.${process.pid}`, path);
    return reply.send("");
  });
}
