// A page that holds only `runCode`, built and served as the product is, behind a proxy that puts it in a sub-folder.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer as createHttpServer, request as forward, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { siteFiles, writeSiteFile } from "../../scripts/build/assets.mjs";
import { compressSite } from "../../scripts/build/compress.mjs";
import { sandboxPlugin } from "../../scripts/build/sandbox.mjs";
import { createServer } from "../../src/server/app";

const FOLDER = "/games/air";

async function bundle(path: string, options: object) {
  const { outputFiles } = await build({ ...options, entryPoints: [path], bundle: true, format: "iife", write: false });
  return outputFiles[0].text;
}

async function listen(listener: RequestListener) {
  const server = createHttpServer(listener);
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return (server.address() as AddressInfo).port;
}

/** `reached` lists what the mock API and a mock of another host were asked. `unguarded` takes the policy off the workers. */
export async function openSandboxSite() {
  const site = mkdtempSync(join(tmpdir(), "sandbox-"));
  const options = { globalName: "sandbox", plugins: [sandboxPlugin(site, bundle)] };
  writeSiteFile(site, "page.js", await bundle("src/games/quests/sandbox/run-code.ts", options));
  writeSiteFile(site, "sw.js", await bundle("src/platform/offline/service-worker.ts", {}));
  writeSiteFile(site, "index.html", '<!doctype html><link rel="icon" href="data:,"><script src="page.js"></script>');
  const workers: string[] = siteFiles(site).filter((address) => /^assets.*\.js$/.test(address));
  writeSiteFile(site, "assets/list.json", JSON.stringify({ game: { files: workers, words: {} } }));
  await compressSite(site, { release: false });

  const app = await createServer({ site, packs: [] });
  const origin = await app.listen({ host: "127.0.0.1", port: 0 });
  const state = { reached: [] as string[], asked: [] as string[], unguarded: false };
  const mock: RequestListener = ({ url }, reply) => {
    state.reached.push(url.split("/").at(-1));
    reply.writeHead(200, { "content-type": "text/javascript", "access-control-allow-origin": "*" }).end();
  };
  const otherPort = await listen(mock);
  const port = await listen((request, reply) => {
    if (request.url.includes("/api/")) return mock(request, reply);
    state.asked.push(request.url.slice(FOLDER.length + 1));
    const onward = forward(origin + request.url.slice(FOLDER.length), { headers: request.headers }, (answer) => {
      if (state.unguarded) delete answer.headers["content-security-policy"];
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
    });
    onward.end();
  });

  return Object.assign(state, {
    workers,
    otherPort,
    addressOn: (host: string) => `http://${host}:${port}${FOLDER}/`,
    async close() {
      await app.close();
      rmSync(site, { recursive: true });
    },
  });
}
