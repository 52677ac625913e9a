import { type Models, modelsUsedBy } from "../../../content/model-kit";
import type { Model } from "../../../content/schema/model";
import type { Baked, Baker, Shot } from "./baker";

/** Everything that one bake needs, as plain data that can be sent to a worker. */
export interface BakeJob {
  shot: Shot;
  models: Model[];
  resolution: number;
}

/** What a baker works with. */
export interface Bakery {
  models(): Models;
  resolution(): number;
  run(job: BakeJob): Promise<Baked>;
  /** Beyond this, the pictures that were asked for longest ago are forgotten. */
  cacheBytes: number;
}

interface Ticket {
  job: BakeJob;
  result: Promise<Baked>;
  start(): void;
  bytes: number;
}

/** One job bakes while the next few wait in the worker, so a busy page does not leave the worker idle. */
const RUNNING_AT_ONCE = 4;

function keyOf(shot: Shot, resolution: number): string {
  const given = Object.entries(shot).filter(([, value]) => value !== undefined);
  return JSON.stringify([resolution, given.sort(([a], [b]) => (a < b ? -1 : 1))]);
}

/** A baker that queues shots, bakes each once, and bakes it again if a pack replaces one of its models. */
export function createBaker(bakery: Bakery): Baker {
  const tickets = new Map<string, Ticket>();
  const urgent = new Set<Ticket>();
  const waiting = new Set<Ticket>();
  let running = 0;

  function send(ticket: Ticket): void {
    if (!urgent.delete(ticket) && !waiting.delete(ticket)) return;
    running++;
    ticket.start();
  }

  function serve(): void {
    [...urgent, ...waiting].slice(0, Math.max(0, RUNNING_AT_ONCE - running)).forEach(send);
  }

  function forgetOldest(): void {
    let bytes = 0;
    tickets.forEach((ticket) => (bytes += ticket.bytes));
    for (const [key, ticket] of tickets) {
      if (bytes <= bakery.cacheBytes) return;
      bytes -= ticket.bytes;
      if (ticket.bytes > 0) tickets.delete(key);
    }
  }

  function enqueue(key: string, job: BakeJob): Ticket {
    let start!: () => void;
    const result = new Promise<void>((resolve) => (start = resolve)).then(() => bakery.run(job));
    const ticket: Ticket = { job, result, start, bytes: 0 };
    const keep = ({ width, height, resolution, shadow }: Baked): void => {
      ticket.bytes = width * height * resolution ** 2 * (shadow ? 8 : 4);
      forgetOldest();
    };
    const forget = (): void => void (tickets.get(key) === ticket && tickets.delete(key));
    void result.then(keep, forget).then(() => {
      running--;
      serve();
    });
    waiting.add(ticket);
    return ticket;
  }

  return {
    bake(shot, options) {
      const ids = [shot.model, ...Object.values(shot.swaps ?? {})];
      const models = ids.flatMap((id) => (id === null ? [] : modelsUsedBy(bakery.models(), id)));
      const job = { shot, models, resolution: bakery.resolution() };
      const key = keyOf(shot, job.resolution);
      const known = tickets.get(key);
      const isCurrent = known && job.models.every((model, index) => model === known.job.models[index]);
      const ticket = isCurrent ? known : enqueue(key, job);
      tickets.delete(key);
      tickets.set(key, ticket);
      if (options?.urgent && waiting.delete(ticket)) urgent.add(ticket);
      if (options?.atOnce) send(ticket);
      serve();
      return ticket.result;
    },
  };
}
