/** Anything that the server sends more than once. Of two copies, the one with the higher revision is the newer. */
export interface Revised {
  id: string;
  revision: number;
}

/** How the server's state reaches a client: all of it on each connect, and after that only what has changed. */
export type Update<State> = Partial<State> & { isWhole?: true };

const newer = (held: Revised | undefined, sent: Revised): Revised =>
  held && held.revision >= sent.revision ? held : sent;

/** Takes an update in. Several server processes can send out of order, so the higher revision wins, not the later. */
export function merge<State>(held: Partial<State>, { isWhole, ...update }: Update<State>): Partial<State> {
  const merged = { ...held } as Record<string, Revised | Revised[] | undefined>;
  for (const [field, sent] of Object.entries(update) as [string, Revised | Revised[]][]) {
    if (!Array.isArray(sent)) {
      merged[field] = newer(merged[field] as Revised | undefined, sent);
      continue;
    }
    const before = (merged[field] ?? []) as Revised[];
    const byId = new Map([...(isWhole ? sent : []), ...before].map((item) => [item.id, item]));
    for (const item of sent) byId.set(item.id, newer(byId.get(item.id), item));
    merged[field] = [...byId.values()];
  }
  return merged as Partial<State>;
}
