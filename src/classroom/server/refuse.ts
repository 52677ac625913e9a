import * as v from "valibot";
import type { Refusal, Refused } from "../../net/refusals";
import { reasonOf } from "./database/db";

type Particulars = Omit<Refused, "ok" | "refusal">;

/** A refusal on its way up to the client. Thrown inside a transaction, it undoes the transaction. */
class RefusalError extends Error {
  constructor(readonly refused: Refused) {
    super(refused.refusal);
  }
}

/** Ends a request with a refusal. */
export function refuse(refusal: Refusal, particulars?: Particulars): never {
  throw new RefusalError({ ok: false, refusal, ...particulars });
}

/** Tells whoever runs the server of a failure. */
export function warn(error: unknown): void {
  console.error(`${new Date().toISOString()} ${reasonOf(error)}`);
}

/** The reply for anything thrown. What is not a refusal is logged, and the client learns only that it can try again. */
export function refusedBy(error: unknown): Refused {
  if (error instanceof RefusalError) return error.refused;
  warn(error);
  return { ok: false, refusal: "unavailable" };
}

/** A client's message as its schema reads it, or else the refusal `malformed`, which never repeats what was sent. */
export function read<Schema extends v.GenericSchema>(schema: Schema, message: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, message, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const expected = issue.type === "regex" ? issue.message : (issue.expected ?? issue.type);
  return refuse("malformed", { detail: `${v.getDotPath(issue)?.slice(0, 80) ?? "The message"}: expected ${expected}` });
}
