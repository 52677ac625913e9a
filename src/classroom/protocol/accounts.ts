import * as v from "valibot";
import type { Account } from "../../net/account";
import { LIMITS } from "../../net/limits";
import { route } from "../../net/route";
import type { HttpsWay, ServerAddresses } from "./addresses";
import { TokenSchema } from "./codes";

/** Letters, digits, dots, hyphens and underscores. Letter case does not matter. */
export const UsernameSchema = v.pipe(
  v.string(),
  v.trim(),
  v.normalize("NFKC"),
  v.toLowerCase(),
  v.minLength(LIMITS.username.least),
  v.maxLength(LIMITS.username.most),
  v.regex(/^[\p{L}\p{N}._-]+$/u, "letters, digits, dots, hyphens and underscores"),
);

/** A new password: any characters, within the limits. */
export const PasswordSchema = v.pipe(v.string(), v.minLength(LIMITS.password.least), v.maxLength(LIMITS.password.most));

const TriedSchema = v.pipe(v.string(), v.maxLength(LIMITS.password.most));

/** The input of a route that takes none. */
export const Nothing = v.strictObject({});

/** Signing in and out. The server sets a cookie that scripts cannot read. */
export const ACCOUNT_ROUTES = {
  whoAmI: route<{ account: Account | null }>()("GET", "account", Nothing),
  signIn: route<{ account: Account }>()(
    "POST",
    "account/sign-in",
    v.strictObject({ username: TriedSchema, password: TriedSchema }),
  ),
  signOut: route()("POST", "account/sign-out", Nothing),
  /** Signs the account out everywhere else. */
  changePassword: route()("POST", "account/password", v.strictObject({ old: TriedSchema, password: PasswordSchema })),
  /** What the link `#invitation=` is for. A `reset` gives a new password to the account that `username` names. */
  readInvitation: route<{ purpose: "first" | "colleague" | "reset"; username: string | null }>()(
    "POST",
    "invitation/read",
    v.strictObject({ invitation: TokenSchema }),
  ),
  /** Uses up the link, and signs in. A `reset` ignores `username`. */
  acceptInvitation: route<{ account: Account }>()(
    "POST",
    "invitation/accept",
    v.strictObject({ invitation: TokenSchema, username: UsernameSchema, password: PasswordSchema }),
  ),
  /** For the owner alone. Pass the secret to `invitationLink`. */
  invite: route<{ invitation: string; expiresAt: number }>()("POST", "teacher/invitations", Nothing),
  /** The server's addresses on the network. Pass them to `sharedAddresses`. */
  addresses: route<ServerAddresses>()("GET", "teacher/addresses", Nothing),
  /** The same for anybody, without the addresses that only the server's own network knows. */
  publicAddresses: route<ServerAddresses>()("GET", "account/addresses", Nothing),
  /** Where to sign in instead of on plain HTTP. It is null on a server that knows of no HTTPS. */
  httpsWay: route<{ way: HttpsWay | null }>()("GET", "account/https", Nothing),
  /** What deleting a teacher's account would do. `heir` is who would become the owner, if the owner asks and is not alone. */
  beforeDeleting: route<{ openRooms: number; heir: string | null }>()("GET", "teacher/before-deleting", Nothing),
  /** Deletes one's own account, and all that belongs to it. */
  deleteAccount: route()("POST", "account/delete", v.strictObject({ password: TriedSchema })),
};

const OfLearner = v.strictObject({ username: TriedSchema });

/** Learners' accounts, for games that are played outside a room. The routes under `teacher/` are for the server's owner alone. */
export const LEARNER_ROUTES = {
  /** `isLocked` says that the server was started with sign-up closed, so that its owner cannot open it. */
  signUpState: route<{ isOpen: boolean; isLocked: boolean }>()("GET", "account/sign-up", Nothing),
  signUp: route<{ account: Account }>()(
    "POST",
    "account/sign-up",
    v.strictObject({ username: UsernameSchema, password: PasswordSchema }),
  ),
  deleteAccount: ACCOUNT_ROUTES.deleteAccount,
  setSignUp: route()("PUT", "teacher/sign-up", v.strictObject({ isOpen: v.boolean() })),
  /** The secret goes in a link of the learner's game. A teacher's username is `not-found`. */
  resetLearner: route<{ invitation: string; expiresAt: number }>()("POST", "teacher/learners/reset", OfLearner),
  deleteLearner: route()("POST", "teacher/learners/delete", OfLearner),
};
