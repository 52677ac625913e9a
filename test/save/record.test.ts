import { test } from "uvu";
import * as assert from "uvu/assert";
import { seal, unseal, type Format } from "../../src/save/format";
import { keyOf } from "../../src/save/keys";
import { createRecord, type Device } from "../../src/save/record";

type Stamps = { stamps: string[] };
const FORMAT: Format<Stamps> = { read: ({ stamps }) => (Array.isArray(stamps) ? { stamps } : null) };
const add = (stamp: string) => (value: Stamps) => ({ stamps: [...value.stamps, stamp] });

/** A storage that tabs share. It answers once `gate` has resolved, and not at all while it is broken. */
function deviceWith(values: object = {}) {
  const disk = { values: { ...values }, writes: 0, isBroken: false, gate: undefined as Promise<void> | undefined };
  const get = (key: string) => structuredClone(disk.values[key] ?? null);
  async function answer() {
    await disk.gate;
    if (disk.isBroken) throw new Error("Broken");
  }
  const device: Device = {
    read: (key) => answer().then(() => get(key)),
    async update(key, next) {
      await answer();
      const value = next(get(key));
      if (value === undefined) return;
      disk.writes++;
      if (value) disk.values[key] = structuredClone(value);
      else delete disk.values[key];
    },
    waitFor: async (work) => (disk.gate ? undefined : work),
  };
  const tab = (options = {}) =>
    createRecord(device, (place) => (place > 1 ? `key:${place}` : "key"), {
      format: FORMAT,
      empty: { stamps: [] },
      ...options,
    });
  return { disk, tab };
}

test("an old value goes up one version at a time, from wherever it stands", () => {
  const format: Format<Stamps> = {
    ...FORMAT,
    steps: [({ stamp }) => ({ text: `${stamp},peru` }), ({ text }) => ({ stamps: (text as string).split(",") })],
  };
  assert.equal(unseal(format, { format: 1, stamp: "mali" }), { stamps: ["mali", "peru"] });
  assert.equal(unseal(format, { stamp: "mali" }), { stamps: ["mali", "peru"] });
  assert.equal(unseal(format, { format: 2, text: "mali" }), { stamps: ["mali"] });
  assert.equal(seal(format, { stamps: [] }), { format: 3, stamps: [] });
  assert.is(unseal(format, { format: 4, stamps: [] }), "newer");
  for (const stored of [7, "", [], null, { format: 0 }, { format: 2, text: 7 }, { format: 3 }])
    assert.is(unseal(format, stored), "damaged");
});

test("two tabs keep each other's changes, and an older one does not bring back what was erased", async () => {
  const { disk, tab } = deviceWith();
  const [one, other] = [tab(), tab()];
  await Promise.all([one.change(add("mali")), other.change(add("peru")), one.change(add("chad"))]);
  assert.equal((await other.load()).stamps.toSorted(), ["chad", "mali", "peru"]);
  await one.erase();
  assert.equal(disk.values, {});
  await other.change(add("fiji"));
  assert.equal([disk.values, other.value.value], [{ key: { format: 1, stamps: ["fiji"] } }, { stamps: ["fiji"] }]);
});

test("nothing is written on top of a failed read, and the change is made once storage is back", async () => {
  const { disk, tab } = deviceWith({ key: { format: 1, stamps: ["mali"] } });
  const unsaved: boolean[] = [];
  const record = tab({ onSettled: ({ hasUnsaved }) => unsaved.push(hasUnsaved) });
  disk.isBroken = true;
  await record.load();
  await record.change(add("peru"));
  assert.equal([disk.writes, record.value.value.stamps, record.isWriting.value], [0, ["peru"], false]);
  disk.isBroken = false;
  await record.load();
  assert.equal([disk.values, unsaved], [{ key: { format: 1, stamps: ["mali", "peru"] } }, [false, true, false]]);
});

test("a read that comes late is merged with what was done meanwhile, once", async () => {
  const { disk, tab } = deviceWith({ key: { format: 1, stamps: ["mali"] } });
  let resolve!: () => void;
  disk.gate = new Promise((done) => (resolve = done));
  const record = tab();
  assert.equal(await record.load(), { stamps: [] });
  await record.change(add("peru"));
  disk.gate = undefined;
  resolve();
  assert.equal(await record.load(), { stamps: ["mali", "peru"] });
  assert.equal(disk.values, { key: { format: 1, stamps: ["mali", "peru"] } });
});

for (const [fault, stored] of Object.entries({ newer: { format: 2, stamps: [] }, damaged: { format: 1, stamps: 7 } })) {
  test(`a ${fault} record is left as it is until it is erased, or passed over`, async () => {
    const { disk, tab } = deviceWith({ key: stored });
    const [record, mover] = [tab(), tab({ movesOn: true })];
    for (const each of [record, mover]) {
      await each.change(add("peru"));
      assert.equal([each.fault.value, each.value.value.stamps], [fault, ["peru"]]);
    }
    assert.equal(disk.values, { key: stored, "key:2": { format: 1, stamps: ["peru"] } });
    await record.erase();
    assert.equal([record.fault.value, Object.keys(disk.values)], [null, ["key:2"]]);
  });
}

test("held changes cost one write, and reading an unchanged record gives the same object", async () => {
  const { disk, tab } = deviceWith();
  const record = tab();
  for (const stamp of ["mali", "peru"]) {
    record.hold();
    await record.change(add(stamp));
  }
  const shown = record.value.value;
  assert.equal([disk.writes, record.isWriting.value], [0, true]);
  await record.load();
  assert.is(await record.load(), shown);
  assert.equal([disk.writes, record.isWriting.value], [1, false]);
});

test("records are under the keys that the first release gave them", () => {
  assert.equal(
    [keyOf("settings"), keyOf("game", "7"), keyOf("packs", "shelf"), keyOf("packs", "shelf", 2)],
    ["settings", "game:7", "packs:shelf:1", "packs:shelf:2"],
  );
});

test.run();
