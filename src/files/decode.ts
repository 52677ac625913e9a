/** What editors and spreadsheets save in the game's languages. Among all that it knows, the detector misjudges short files. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"];

/** The text of a user's file, or null if it is not text. The libraries are large, so they load only now. */
export async function decodeText(bytes: Uint8Array): Promise<string | null> {
  const [{ chardet }, { decode }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // Only the detector has a name of its own for UTF-8 with a byte-order mark.
  return encoding && decode(bytes, encoding.replace("-SIG", ""));
}
