import { createHash } from "node:crypto";

/** What the database keeps of a seat token, a cookie or a link. They are random, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
