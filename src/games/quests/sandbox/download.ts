import sandbox from "site:sandbox";
import type { CodeLanguage } from "../rules/problem";
import type { Kit } from "./job";

/** A whole class may share a slow line, so a download is given up only once nothing has come for this long. */
const SILENCE_MS = 60_000;

/** Downloads a language's interpreter, telling what share of it has come. Its worker's script goes to the browser's cache. */
export async function downloadKit(language: CodeLanguage, onProgress: (share: number) => void): Promise<Kit> {
  const listed = sandbox[language];
  if (!listed) throw new Error("A release with no server has no sandbox.");
  const stop = new AbortController();
  const awaitMore = () => setTimeout(() => stop.abort(), SILENCE_MS);
  let [timer, bytes] = [awaitMore(), 0];

  const fetchBytes = async (address: string): Promise<ArrayBuffer> => {
    const { ok, body } = await fetch(address, { signal: stop.signal });
    if (!ok || !body) throw new Error(`${address} did not download.`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(part, onward) {
        clearTimeout(timer);
        timer = awaitMore();
        onProgress((bytes += part.length) / listed.bytes);
        onward.enqueue(part);
      },
    });
    return new Response(body.pipeThrough(counter)).arrayBuffer();
  };

  try {
    const files = Object.entries(listed.files).map(async ([name, address]) => [name, await fetchBytes(address)]);
    const [entries] = await Promise.all([Promise.all(files), fetchBytes(listed.worker)]);
    return { files: Object.fromEntries(entries) };
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
