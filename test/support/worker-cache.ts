// Every fresh profile would bake the same models and synthesise the same music again, which is a quarter of what a short
// browser test costs. So a test's server keeps what those two workers answer: in one run, each job is really done once.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { FastifyInstance } from "fastify";

/** Only a browser whose user agent ends with this gets workers that use the cache. */
export const CACHE_AGENT = "WorkerCache";

/** `scripts/bundle.mjs` empties it with each build. */
const FOLDER = ".cache/worker-answers";

/** These workers' answers depend on nothing but the message, and their addresses hold a hash of their code. */
const WORKER = /^\/(assets\/(?:bake|synth)-worker-\w+\.js)(?:\?(job|answer=\w+))?$/;

/** Runs in a worker before its own code, which is handed only the messages that have no answer yet. */
function useCache() {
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

  const send = (query: string, body: BodyInit) =>
    fetch(`${location.pathname}?${query}`, { method: "POST", body })
      .then(async (reply) => ({ key: reply.headers.get("key"), file: await reply.arrayBuffer() }))
      .catch(() => undefined);

  const work = (data: object, key?: string) =>
    new Promise<void>((done) => {
      self.postMessage = (answer, options) => {
        if (key) void send(`answer=${key}`, encode(answer));
        done(post(answer, options));
      };
      dispatchEvent(new MessageEvent("message", { data }));
    });

  addEventListener("message", (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    const { id, ...job } = event.data;
    const asked = send("job", JSON.stringify(job));
    answered = Promise.all([asked, answered])
      .then(async ([kept]) =>
        kept?.file.byteLength ? post({ ...(await decode(kept.file)), id }) : work(event.data, kept?.key),
      )
      .catch(reportError);
  });
}

/** Adds the cache to a server of the built site, before it listens. */
export function addWorkerCache(app: FastifyInstance, site = "dist/web") {
  app.addHook("onRequest", async ({ url, headers, raw }, reply) => {
    const [, address, query] = WORKER.exec(url) ?? [];
    if (!address || !headers["user-agent"]?.endsWith(CACHE_AGENT)) return;
    if (!query) return reply.type("text/javascript").send(`(${useCache})();${readFileSync(join(site, address))}`);

    const body = await buffer(raw);
    const key = query.split("=")[1] ?? createHash("sha256").update(address).update(body).digest("hex");
    const path = join(FOLDER, key);
    if (query === "job") return reply.header("key", key).send(existsSync(path) ? readFileSync(path) : "");
    // Other tests' servers read the folder meanwhile.
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, body);
    renameSync(`${path}.${process.pid}`, path);
    return reply.send("");
  });
}
