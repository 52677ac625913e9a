import type { FastifyInstance } from "fastify";
import type { ClassroomOptions } from "../classroom/server/context";
import { ownCertificate, readCertificate, type Certificate } from "../classroom/server/https/certificate";
import { listenOnHttps } from "../classroom/server/https/listener";
import { wholeNumber } from "./command";

/** The flags of `serve` that are about HTTPS. */
export const HTTPS_FLAGS = {
  "https-port": { type: "string" },
  "https-cert": { type: "string" },
  "https-key": { type: "string" },
} as const;

/** What {@link HTTPS_FLAGS} ask for. */
export interface HttpsChoices {
  port?: number;
  certificate?: Certificate;
}

/** From 80 to 443, and from 8080 to 8443. */
const ABOVE_PLAIN_PORT = 363;

/** Checks the flags, and reads the files that they name. */
export function httpsChoicesOf(values: Partial<Record<keyof typeof HTTPS_FLAGS, string>>): HttpsChoices {
  const { "https-port": written, "https-cert": cert, "https-key": key } = values;
  const port = written === undefined ? undefined : wholeNumber("https-port", written, 0, 65535);
  if (cert === undefined && key === undefined) return { port };
  if (cert === undefined || key === undefined) throw new Error("--https-cert and --https-key go together.");
  try {
    return { port, certificate: readCertificate(cert, key) };
  } catch (cause) {
    const rule = "--https-cert and --https-key must be a PEM certificate and its key, with no passphrase";
    throw new Error(`${rule}: ${(cause as Error).message}`, { cause });
  }
}

/**
 * Has a server that was asked for `plainPort` listen on HTTPS too, unless a proxy does that for it. A port that was asked
 * for must be free. The usual one gives way to any other, since the plain page tells browsers where to go.
 */
export async function addHttps(
  server: FastifyInstance,
  plainPort: number,
  { port, certificate }: HttpsChoices,
  { data, publicUrl, isBehindProxy }: ClassroomOptions,
): Promise<void> {
  const hasProxy = publicUrl ? publicUrl.startsWith("https:") : isBehindProxy;
  if (hasProxy && port === undefined && !certificate) return;
  const pair = certificate ?? (await ownCertificate(data, Date.now(), console.error));
  const wanted = port ?? (plainPort && plainPort + ABOVE_PLAIN_PORT);
  try {
    await listenOnHttps(server, wanted, pair);
  } catch (cause) {
    const trouble = `Port ${wanted} cannot be used for HTTPS (${(cause as NodeJS.ErrnoException).code})`;
    if (port !== undefined) throw new Error(`${trouble}. Pick another with --https-port.`, { cause });
    const { port: other } = await listenOnHttps(server, 0, pair);
    console.error(`${trouble}, so it is on port ${other} this time. Pick a lasting one with --https-port.`);
  }
}

/** What to print about HTTPS, for a server that teachers reach at a plain `address`. */
export function httpsLines({ https }: FastifyInstance, address: string): string[] {
  if (!https) return [];
  return [
    `On another device, teachers use https://${new URL(address).hostname}:${https.port}/?mode=teacher`,
    `Its certificate's SHA-256 fingerprint is ${https.certificate.fingerprint256}`,
  ];
}
