// Loaded into the server that the benchmark starts. It prints each tick of the ponds, with the process's CPU time.
import { subscribe } from "node:diagnostics_channel";

subscribe("clean-air-trail:pond-tick", (tick) => {
  const { user, system } = process.cpuUsage();
  console.log(`tick ${JSON.stringify({ ...tick, atMs: performance.now(), cpuMs: (user + system) / 1000 })}`);
});
