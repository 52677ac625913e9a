// Loaded into a server under test, and so into its database's thread. In the folder PROBE it keeps `disk/`, which gets a
// file's bytes only when they are flushed, as a disk would that loses power. While there is a file `hold`, flushes wait.
const fs = process.getBuiltinModule("node:fs");
const { dirname, join, relative } = process.getBuiltinModule("node:path");
const { PROBE, PROBED_DATA } = process.env;
const { fsyncSync } = fs;

function probe(descriptor) {
  const path = fs.readlinkSync(`/proc/self/fd/${descriptor}`);
  while (fs.existsSync(join(PROBE, "hold"))) {
    fs.writeFileSync(join(PROBE, "held"), "");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  }
  fsyncSync(descriptor);
  fs.appendFileSync(join(PROBE, "flushes"), ".");
  if (!fs.fstatSync(descriptor).isFile()) return;
  const kept = join(PROBE, "disk", relative(PROBED_DATA, path));
  fs.mkdirSync(dirname(kept), { recursive: true });
  fs.copyFileSync(path, join(PROBE, "draft"));
  fs.renameSync(join(PROBE, "draft"), kept);
}

if (!process.getBuiltinModule("node:worker_threads").isMainThread) fs.fsyncSync = probe;
