import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import type { ClassroomOptions } from "../context";

/** scrypt's cost: 32 MB, three times over. It is written into each hash, so it can be raised. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

type Hashing = Pick<ClassroomOptions, "passwordCost">;

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

/** What the database keeps of a password. */
export async function hashPassword(password: string, { passwordCost: N = COST.N }: Hashing = {}): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, { ...COST, N });
  return ["scrypt", N, COST.r, COST.p, salt.toString("base64"), key.toString("base64")].join("$");
}

/** Whether a password fits a hash. With no hash it takes as long, so the time does not tell whether an account exists. */
export async function isPassword(password: string, hash: string | undefined, hashing: Hashing): Promise<boolean> {
  if (hash === undefined) return hashPassword(password, hashing).then(() => false);
  const [, N, r, p, salt, key] = hash.split("$");
  const tried = await derive(password, Buffer.from(salt, "base64"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(tried, Buffer.from(key, "base64"));
}
