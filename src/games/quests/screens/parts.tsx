import type { ComponentChildren, JSX } from "preact";
import type { Refused, Reply } from "../../../net/refusals";
import { Form as PlainForm, type FormProps } from "../../../ui/kit/form";
import { useAction } from "../../../net/client";
import { t } from "../../../platform/words";
import { Backdrop } from "../../../ui/kit/backdrop";
import { Button } from "../../../ui/kit/button";
import { Dialog } from "../../../ui/kit/dialog";
import { ModeHeader, type ModeHeaderProps } from "../../../ui/kit/mode-header";
import { Screen } from "../../../ui/kit/screen";
import { goHome } from "./address";
import { reasonOf } from "./wording";

/** A screen under the sky. `tools` stand at the right of its header. */
export function Page(props: Partial<ModeHeaderProps> & { name: string; tools?: ComponentChildren }): JSX.Element {
  const { name, title = t("mode.quests"), onBack, tools, children } = props;
  return (
    <Screen name={name} label={title} class="quests quest-page">
      <Backdrop />
      <ModeHeader title={title} onBack={onBack}>
        {tools}
      </ModeHeader>
      {children}
    </Screen>
  );
}

/** Why the server said no, if it did. */
export function Trouble({ refused }: { refused?: Refused }): JSX.Element | null {
  if (!refused) return null;
  return (
    <p class="trouble" role="alert">
      {reasonOf(refused)}
    </p>
  );
}

/** The classroom's form, with its refusals worded for a child. */
export function Form({ action, children, ...form }: FormProps): JSX.Element {
  return (
    <PlainForm {...form} action={{ ...action, refused: undefined }}>
      {children}
      <Trouble refused={action.refused} />
    </PlainForm>
  );
}

/** Stands in for a screen whose reply has not come, or said no. Its children are other ways on than the camp. */
export function Waiting({ reply, children }: { reply?: Reply; children?: ComponentChildren }): JSX.Element {
  const refused = reply?.ok === false ? reply : undefined;
  return (
    <Page name={refused ? "quests-refused" : "quests-loading"}>
      <div class="panel stack quest-lone">
        {refused ? <Trouble refused={refused} /> : <progress aria-label={t("kit.loading")} />}
        {children}
        {refused && (
          <Button primary={!children} autoFocus={!children} onPress={() => goHome()}>
            {t("quests.to-camp")}
          </Button>
        )}
      </div>
    </Page>
  );
}

/** What a {@link Sure} is given. Its words are `quests.<name>`, with `-ask` for its title and `-hint` for what will happen. */
export interface SureProps {
  name: string;
  subject?: string;
  request(): Promise<Reply>;
  onDone(): unknown;
  onClose(): void;
  /** A gentler way out, between saying no and saying yes. */
  children?: ComponentChildren;
}

/** Asks before something that cannot be undone. Enter alone says no. */
export function Sure({ name, subject = "", request, onDone, onClose, children }: SureProps): JSX.Element {
  const { refused, run } = useAction();
  return (
    <Dialog name={`quests-${name}`} title={t(`quests.${name}-ask`, { subject })} onClose={onClose}>
      <p>{t(`quests.${name}-hint`)}</p>
      <Trouble refused={refused} />
      <Button primary autoFocus onPress={onClose}>
        {t("quests.never-mind")}
      </Button>
      {children}
      <Button class="grave" onPress={() => run(request, () => (onClose(), onDone()))}>
        {t(`quests.${name}`)}
      </Button>
    </Dialog>
  );
}
