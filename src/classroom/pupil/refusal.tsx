import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal, Reply } from "../../net/refusals";
import { content, t } from "../../platform";
import { Icon } from "../../ui";

/** A refusal in a child's words. Those that a child can do nothing about share one line. */
export function explain(refusal: Refusal): string {
  const key = `pupil.no.${refusal}`;
  return t(content.value.strings.has(key) ? key : "pupil.no.other");
}

/** Why the last try came to nothing. It is always in the page, so that a screen reader hears it change. */
export function RefusalHint({ refusal }: { refusal: Refusal | null }): JSX.Element {
  return (
    <div class="pupil-refusal" role="alert">
      {refusal && (
        <p>
          <Icon name="bulb" />
          {explain(refusal)}
        </p>
      )}
    </div>
  );
}

/** The last refusal, and a function that awaits a reply, notes its refusal and tells whether there was none. */
export function useAttempt(): [Refusal | null, (asked: Promise<Reply>) => Promise<boolean>] {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  async function attempt(asked: Promise<Reply>): Promise<boolean> {
    setRefusal(null);
    const reply = await asked;
    if (!reply.ok) setRefusal(reply.refusal);
    return reply.ok;
  }
  return [refusal, attempt];
}
