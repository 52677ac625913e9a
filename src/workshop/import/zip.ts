import { because, IMPORT_LIMITS, RefusedFile } from "./reason";

const SIGNATURES = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50 };
const LENGTHS = { file: 30, entry: 46, end: 22 };

/** Deflate packs about a thousand to one at most, so a slice of this size unpacks to 16 MB or less. */
const SLICE_BYTES = 16_384;

type Bytes = Uint8Array<ArrayBuffer>;

function inflate(packed: Bytes): ReadableStream<Bytes> {
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) => (at < packed.length ? stream.enqueue(packed.slice(at, (at += SLICE_BYTES))) : stream.close()),
  });
  return slices.pipeThrough(new DecompressionStream("deflate-raw"));
}

/** The XML files of a zip archive, by name. Their bytes are counted as they unpack, since the stated sizes can lie. */
export async function unzipXml(bytes: Bytes): Promise<Map<string, string>> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number) => view.getUint16(at, true);
  const long = (at: number) => view.getUint32(at, true);
  let end = bytes.length - LENGTHS.end;
  while (long(end) !== SIGNATURES.end) end--;

  const files = new Map<string, string>();
  let room: number = IMPORT_LIMITS.unpackedBytes;
  for (let left = short(end + 10), entry = long(end + 16); left > 0; left--) {
    const name = new TextDecoder().decode(bytes.subarray(entry + LENGTHS.entry).subarray(0, short(entry + 28)));
    const [isStored, size, file] = [short(entry + 10) === 0, long(entry + 20), long(entry + 42)];
    entry += LENGTHS.entry + short(entry + 28) + short(entry + 30) + short(entry + 32);
    if (!/^xl\/(?!drawings|charts|theme).*\.(xml|rels)$/.test(name)) continue;
    if (files.has(name) || files.size > 10 * IMPORT_LIMITS.sheets) throw new RefusedFile(because("too-many-cells"));

    const packed = bytes.subarray(file + LENGTHS.file + short(file + 26) + short(file + 28)).subarray(0, size);
    const reader = (isStored ? new Blob([packed]).stream() : inflate(packed)).getReader();
    const pieces: Bytes[] = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      room -= piece.value.length;
      if (room < 0) {
        await reader.cancel();
        throw new RefusedFile(because("too-big", { megabytes: IMPORT_LIMITS.unpackedBytes / 1e6 }));
      }
      pieces.push(piece.value);
    }
    files.set(name, await new Blob(pieces).text());
  }
  return files;
}

function record(length: number, fields: Record<number, number>): Bytes {
  const view = new DataView(new ArrayBuffer(length));
  for (const [at, value] of Object.entries(fields)) view.setUint32(Number(at), value, true);
  return new Uint8Array(view.buffer);
}

/** Files as a zip archive with no compression and no checksums, for a reader that takes nothing else. */
export function storeFiles(files: ReadonlyMap<string, string>): Blob {
  const [bodies, entries]: Bytes[][] = [[], []];
  let offset = 0;
  for (const file of files) {
    const [name, data] = file.map((text) => new TextEncoder().encode(text));
    bodies.push(record(LENGTHS.file, { 0: SIGNATURES.file, 18: data.length, 22: data.length, 26: name.length }));
    bodies.push(name, data);
    const sizes = { 20: data.length, 24: data.length, 28: name.length };
    entries.push(record(LENGTHS.entry, { 0: SIGNATURES.entry, ...sizes, 42: offset }), name);
    offset += LENGTHS.file + name.length + data.length;
  }
  const size = entries.reduce((sum, part) => sum + part.length, 0);
  const end = record(LENGTHS.end, { 0: SIGNATURES.end, 8: files.size, 10: files.size, 12: size, 16: offset });
  return new Blob([...bodies, ...entries, end]);
}
