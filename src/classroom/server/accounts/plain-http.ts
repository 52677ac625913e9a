import type { IncomingMessage } from "node:http";
import type { Account } from "../../../net/account";
import { readPassphrase } from "../../protocol/passphrase";
import type { Context } from "../context";
import { transportOf } from "../https/transport";
import { refuse } from "../refuse";

const isPlain = ({ options }: Context, request: IncomingMessage): boolean => transportOf(request, options) === "plain";

/** Whether an account of some role can be used the way that a request came. A teacher's never can on plain HTTP. */
export function carriesRole(context: Context, request: IncomingMessage, role: Account["role"]): boolean {
  return role === "learner" || !isPlain(context, request);
}

/** Refuses a request on plain HTTP unless each of its passwords is one that the game made. Right or wrong, none is tried. */
export function refuseChosenOnPlain(context: Context, request: IncomingMessage, ...passwords: string[]): void {
  if (isPlain(context, request) && !passwords.every(readPassphrase)) refuse("https-needed");
}
