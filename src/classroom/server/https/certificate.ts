import { X509Certificate } from "node:crypto";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { join } from "node:path";
import { createSecureContext } from "node:tls";
import { networkHosts } from "../addresses";
import { reasonOf } from "../database/db";
import { makePrivateFolder } from "../database/location";
import { DAY_MS } from "../time";

/** A certificate, with any chain after it, and its private key, as PEM. */
export interface Certificate {
  cert: string;
  key: string;
}

/** Apple's devices refuse a certificate that lasts more than 825 days. */
const LASTS_DAYS = 820;
const RENEWED_DAYS_AHEAD = 30;

/** Reads a certificate and its key, and throws unless a server can use the pair. */
export function readCertificate(certFile: string, keyFile: string): Certificate {
  const certificate = { cert: readFileSync(certFile, "utf8"), key: readFileSync(keyFile, "utf8") };
  new X509Certificate(certificate.cert);
  if (!certificate.key) throw new Error("the key's file is empty");
  createSecureContext(certificate);
  return certificate;
}

/** Makes a self-signed certificate for this computer's name and its present addresses. */
export async function makeCertificate(now: number): Promise<Certificate> {
  const { generate } = await import("selfsigned");
  const hosts = new Set(["localhost", hostname(), "127.0.0.1", ...networkHosts()]);
  const altNames = [...hosts]
    .filter((host) => /^[\w.-]+$/.test(host))
    .map((host) => (isIP(host) ? { type: 7 as const, ip: host } : { type: 2 as const, value: host }));
  const made = await generate([{ name: "commonName", value: "Clean Air Trail" }], {
    keyType: "ec",
    algorithm: "sha256",
    // A tablet's clock may be behind.
    notBeforeDate: new Date(now - DAY_MS),
    notAfterDate: new Date(now + LASTS_DAYS * DAY_MS),
    extensions: [
      { name: "basicConstraints", cA: false },
      { name: "extKeyUsage", serverAuth: true },
      { name: "subjectAltName", altNames },
    ],
  });
  return { cert: made.cert, key: made.private };
}

function keptIn(file: string, now: number): Certificate | undefined {
  try {
    const kept = readCertificate(file, file);
    const { validFrom, validTo } = new X509Certificate(kept.cert);
    if (Date.parse(validFrom) <= now && now < Date.parse(validTo) - RENEWED_DAYS_AHEAD * DAY_MS) return kept;
  } catch {
    // One that is missing or damaged is replaced.
  }
  return undefined;
}

/**
 * The server's own certificate, which is kept in the data folder. A new one brings every browser's warning back, and a
 * browser's exception holds under any address, so it is replaced only near its end. One that cannot be kept still serves.
 */
export async function ownCertificate(data: string, now: number, warn: (text: string) => void): Promise<Certificate> {
  const file = join(data, "certificate.pem");
  const kept = keptIn(file, now);
  if (kept) return kept;
  const made = await makeCertificate(now);
  const draft = `${file}.${process.pid}`;
  try {
    makePrivateFolder(data);
    try {
      writeFileSync(draft, `${made.cert.trim()}\n${made.key.trim()}\n`, { mode: 0o600, flush: true });
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    warn(`The HTTPS certificate could not be kept, so browsers will warn again after a restart: ${reasonOf(error)}`);
  }
  return made;
}
