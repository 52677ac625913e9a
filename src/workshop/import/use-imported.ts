import { useEffect, useState } from "preact/hooks";
import { edited } from "../content";
import type { Imported } from "./cards";
import type { Layout } from "./layout";
import { importQuestions } from "./questions";
import { because, IMPORT_LIMITS } from "./reason";

const TYPING_PAUSE_MS = 200;

async function read(input: File | string, layout?: Layout): Promise<Imported> {
  const known = edited.peek().cards.values();
  if (typeof input === "string") return importQuestions(input, "", known, layout);
  // One byte over the limit is enough to be refused for it.
  const bytes = await input
    .slice(0, IMPORT_LIMITS.bytes + 1)
    .arrayBuffer()
    .catch(() => null);
  if (bytes) return importQuestions(new Uint8Array(bytes), input.name, known, layout);
  return { cards: [], notes: [], skipped: [{ row: 0, reason: because("damaged") }] };
}

/**
 * What comes of a file or of pasted cells, or nothing while it is being read. When only the layout has changed, the
 * last result stays, as a stale one, so that the controls which changed it keep their place.
 */
export function useImported(input: File | string, layout?: Layout): { imported?: Imported; isStale: boolean } {
  const [done, setDone] = useState<{ input: File | string; layout?: Layout; imported: Imported }>();
  useEffect(() => {
    let isWanted = true;
    const start = () => read(input, layout).then((imported) => isWanted && setDone({ input, layout, imported }));
    const timer = setTimeout(() => input && start(), TYPING_PAUSE_MS);
    return () => void ((isWanted = false), clearTimeout(timer));
  }, [input, layout]);
  return { imported: done?.input === input ? done.imported : undefined, isStale: done?.layout !== layout };
}
