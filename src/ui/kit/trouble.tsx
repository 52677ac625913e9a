import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Refused } from "../../net/refusals";
import { content, t } from "../../platform";
import { ModeStyleContext } from "./mode-style";
import "./trouble.css";

/** Why the server said no and what to do about it, in a mode's words. A refusal may have words for each of its details. */
export function reasonOf(mode: string, { refusal, detail, retryAfterMs = 1000 }: Refused): string {
  const key = `${mode}.refusal.${refusal}`;
  if (refusal === "slow-down") return t(key, { count: Math.ceil(retryAfterMs / 1000) });
  const worded = [`${key}.${detail}`, key].find((each) => content.value.strings.has(each));
  return t(worded ?? `${mode}.refusal.unexpected`, { refusal });
}

/** Why the server said no, if it did. */
export function Trouble({ refused }: { refused?: Refused }): JSX.Element | null {
  const { id } = useContext(ModeStyleContext);
  if (!refused) return null;
  return (
    <div class="trouble" role="alert">
      <p>{reasonOf(id, refused)}</p>
      {refused.problems?.slice(0, 3).map(({ path, message }) => (
        <p class="aside" lang="en">
          {path} {message}
        </p>
      ))}
    </div>
  );
}
