/** Somebody who is signed in. Every route under `teacher/` needs the role `teacher`. */
export interface Account {
  username: string;
  role: "teacher" | "learner";
  /** True for the server's first account, or its heir: the only one that can invite teachers. */
  isOwner: boolean;
}
