/** What the database's thread is started with. */
export interface ThreadSettings {
  folder: string;
  /** False for a draft or a copy, which nothing depends on until it has been closed and flushed whole. */
  isDurable: boolean;
}

/** What the thread can be asked. A transaction is named by the id of its `begin`. */
export type Request =
  | { type: "open" | "begin" | "close" }
  | { type: "query"; text: string; values: unknown[]; rowMode?: "array" | "object"; transaction?: number }
  | { type: "commit" | "rollback"; transaction: number };

/** An error in a form that crosses threads with its code. */
export interface ThreadError {
  message: string;
  code?: string;
}

/** What the thread sends: the outcome of a request, or the reason that it is about to end. */
export type ThreadReply = { id: number; result?: unknown; failure?: ThreadError } | { fatal: ThreadError };
