import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { content } from "../../platform/content";
import { listOf, t } from "../../platform/words";
import { Backdrop, HeroStand } from "../../ui/kit/backdrop";
import { Button } from "../../ui/kit/button";
import { Icon } from "../../ui/kit/icon";
import { Named } from "../../ui/kit/named";
import { Screen } from "../../ui/kit/screen";
import { SpeakButton } from "../../ui/kit/speak-button";
import type { Refusal, Reply } from "../../net/refusals";
import type { Device } from "../protocol/rooms";
import "./pupil.css";

/** What a {@link Page} is given. `speech` is read aloud after the title. */
export interface PageProps {
  name: string;
  title: string;
  /** Nicknames in the title, which a translating browser must leave as they are. */
  named?: string;
  speech?: (string | false | null)[];
  onBack?: () => unknown;
  children: ComponentChildren;
}

/** One of a pupil's screens outside a game: the sky, a heading that can be read aloud, and the way back. */
export function Page({ name, title, named, speech = [], onBack, children }: PageProps): JSX.Element {
  return (
    <Screen name={`class-${name}`} label={title} class={`pupil pupil-${name}`}>
      <Backdrop />
      <header>
        {onBack ? <Button round icon="back" label={t("kit.back")} shortcut="Escape" onPress={onBack} /> : <span />}
        <h1 class="ribbon">
          <span>
            <Named text={title} name={named} />
          </span>
        </h1>
        <SpeakButton text={[title, ...speech].filter(Boolean).join("\n")} />
      </header>
      <div class="pupil-body">{children}</div>
    </Screen>
  );
}

/** The game's first three heroes, to keep a child company. */
export function Company({ pose }: { pose?: string }): JSX.Element {
  return (
    <div class="pupil-company" aria-hidden="true">
      {[...content.value.characters.values()].slice(0, 3).map(({ model }, index) => (
        <HeroStand model={model} pose={index === 1 ? "cheer" : pose} />
      ))}
    </div>
  );
}

/** Everyone at a device, as in "Ada and Bo". */
export function namesAt({ pupils }: Device): string {
  return listOf(pupils.map(({ nickname }) => nickname));
}

/** A refusal in a child's words. Those that a child can do nothing about share one line. */
export function explain(refusal: Refusal): string {
  const key = `pupil.no.${refusal}`;
  return t(content.value.strings.has(key) ? key : "pupil.no.other");
}

/** Why the last try came to nothing. It is always in the page, so that a screen reader hears it change. */
export function Snag({ refusal }: { refusal: Refusal | null }): JSX.Element {
  return (
    <div class="pupil-snag" role="alert">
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

/** A screen for while the server is awaited. */
export function Waiting({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <Screen name="class-waiting" label={text} class="sky loading">
      <div class="panel">
        <p role="status">{text}</p>
        <progress aria-label={text} />
        {children}
      </div>
    </Screen>
  );
}
