import { startPython } from "./python";
import { serveOneJob } from "./serve";

serveOneJob((kit, print) => {
  // Pyodide fetches its own files, and this worker may request nothing. Their extensions tell them apart.
  const { wasm, data: zip, json } = kit.files;
  const files: Record<string, ArrayBuffer> = { wasm, zip, json };
  globalThis.fetch = async (address) => {
    const extension = `${address}`.split(".").at(-1)!;
    return new Response(files[extension], { headers: { "content-type": `application/${extension}` } });
  };
  return startPython(kit, print);
});
