// `npm run bench:hippos -- [--seconds 15] [--matches 20]`
// Measures Hippo Pond against the real `serve` command on loopback, and fails if it misses a goal.

import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { wholeNumber } from "../src/cli/command";
import { EDGES } from "../src/games/hippos/rules/edges";
import { PACES } from "../src/games/hippos/rules/pace";
import { FOODS, TRAPS } from "../src/games/hippos/rules/vocabulary";
import { TICK_MS } from "../src/games/hippos/server/matches";
import { openSite } from "../test/support/browser";
import { closeClients, must, spawnClassroom, until } from "../test/support/classroom";
import { openPond, type Child } from "../test/support/classroom-pond";
import { picturesOf, smoothShare } from "../test/support/hippos";
import { pickRole, pondDrawn } from "../test/support/hippos-page";
import { countFrames, markFrames, trace } from "./game/trace";
import { openSlowLink } from "./hippos/slow-link";

const NETWORK = { delayMs: 150, jitterMs: 75 };
const flag = (value: string) => ({ type: "string", default: value }) as const;
const { values } = parseArgs({ options: { seconds: flag("15"), matches: flag("20") } });
const durationMs = 1000 * wholeNumber("seconds", values.seconds, 5, 30);
const matches = wholeNumber("matches", values.matches, 1, 20);

const percentile = (all: number[], share: number) => all.toSorted((a, b) => a - b)[Math.ceil(all.length * share) - 1];

/** Does something again and again until the function that it gives is called. */
function every(gapMs: number, work: (count: number) => unknown): () => void {
  let count = 0;
  const timer = setInterval(() => work(count++), gapMs).unref();
  return () => clearInterval(timer);
}

function report(name: string, figures: string, goal: string, isMet: boolean): void {
  console.log(`${name}: ${figures}. The goal of ${goal} is ${isMet ? "met" : "MISSED"}.`);
  if (!isMet) process.exitCode = 1;
}

/** A spectator's page at 1366×768 with full motion, while the conductor launches faster than the pond empties. */
async function measureDrawing(): Promise<void> {
  const pond = await openPond(await server.teacher("drawing"), { mode: "together", launches: 15 });
  const conductor = await pond.join("conductor");
  const site = await openSite();
  const address = `${server.base}?room=${pond.room.code}&renderer=canvas`;
  const { page, problems } = await site.visit({ address, reducedMotion: "no-preference", before: markFrames });
  await pickRole(page, "pond-watch");
  await conductor.lead("start");
  await pondDrawn(page);
  const things = [...FOODS.slice(0, 6), TRAPS[2]];
  const stop = every(250, (count) => conductor.say("eat", things[count % things.length]));
  await until(() => conductor.frame().floats.length === 60);
  const counts: number[] = [];
  conductor.link.frame.subscribe((frame) => void counts.push(frame.floats.length));
  const { framesPerSecond, frameMs } = await trace(page, () => countFrames(page, () => sleep(durationMs)));
  stop();
  await site.close();
  if (problems.length > 0) throw new Error(problems[0]);
  const objects = percentile(counts, 0.5);
  const figures = `${framesPerSecond.toFixed(0)} frames a second and ${frameMs.toFixed(1)} ms of CPU a frame, with a median of ${objects} objects`;
  report("Canvas renderer", figures, "30 with 60", framesPerSecond >= 30 && objects >= 60);
}

/** Real frames through a slow relay, played back as a screen at 60 frames a second would. */
async function measureSmoothness(): Promise<void> {
  const pond = await openPond(await server.teacher("network"));
  const conductor = await pond.join("conductor");
  const far = await pond.join("spectator", await openSlowLink(server.port, NETWORK.delayMs, NETWORK.jitterMs));
  await conductor.lead("start");
  must(await conductor.say("eat", "apple"));
  // Long enough for long polling to have given way to a WebSocket.
  await sleep(3000);
  const arrivals = [];
  const startMs = performance.now();
  far.link.frame.subscribe((frame) => void arrivals.push({ arrivesMs: performance.now() - startMs, frame }));
  await sleep(durationMs);
  const [played, raw] = [picturesOf(arrivals), picturesOf(arrivals, null)].map(
    (pictures) => 100 * smoothShare(pictures, PACES.classic.speed),
  );
  const figures = `food moves within a quarter of its true speed in ${played.toFixed(1)}% of pictures (${raw.toFixed(1)}% without playback)`;
  report(`${NETWORK.delayMs} ± ${NETWORK.jitterMs} ms each way`, figures, "99%", played >= 99);
}

/** Matches of a conductor who launches every two seconds, four hippos that steer five times a second, and a spectator. */
async function measureTicks(): Promise<void> {
  const teacher = await server.teacher("ticks");
  const rooms: Child[][] = [];
  while (rooms.length < matches) {
    const pond = await openPond(teacher, { mode: "together", launches: 15 });
    const children = [];
    for (const role of ["conductor", "spectator", ...EDGES] as const) children.push(await pond.join(role));
    rooms.push(children);
  }
  const stops = [];
  for (const [conductor, , ...hippos] of rooms) {
    await conductor.lead("start");
    stops.push(every(2000, (count) => conductor.say("eat", FOODS[count % FOODS.length])));
    for (const hippo of hippos)
      stops.push(every(200, (count) => hippo.ask("steer", { aim: 245 * Math.sin(count / 3) })));
  }
  await sleep(4000);
  const skipped = server.output().length;
  await sleep(durationMs);
  const ticks = [
    ...server
      .output()
      .slice(skipped)
      .matchAll(/^tick (.*})$/gm),
  ].map(([, tick]) => JSON.parse(tick));
  for (const stop of stops) stop();
  const [first, last] = [ticks[0], ticks.at(-1)];
  const [median, slow] = [0.5, 0.99].map((share) =>
    percentile(
      ticks.map((tick) => tick.durationMs),
      share,
    ),
  );
  const gaps = ticks.slice(1).map(({ atMs }, index) => atMs - ticks[index].atMs);
  const figures = [
    `a tick takes ${median.toFixed(1)} ms (p99 ${slow.toFixed(1)})`,
    `ticks are ${percentile(gaps, 0.5).toFixed(0)} ms apart (p99 ${percentile(gaps, 0.99).toFixed(0)})`,
    `the process uses ${((100 * (last.cpuMs - first.cpuMs)) / (last.atMs - first.atMs)).toFixed(0)}% of a core with PGlite`,
  ];
  const isMet = slow < TICK_MS && ticks.every((tick) => tick.matches === matches);
  report(`${matches} matches, ${6 * matches} devices`, figures.join(", "), `p99 under ${TICK_MS} ms`, isMet);
}

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)} at the start.`,
);
const server = await spawnClassroom({ env: { NODE_OPTIONS: "--import=./bench/hippos/probe.mjs" } });
try {
  for (const measure of [measureDrawing, measureSmoothness, measureTicks]) await measure().finally(closeClients);
} finally {
  await server.close();
}
