import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Reply } from "../../net/refusals";
import { t } from "../../platform";
import { useAction } from "../requests";
import { ConfirmDialog } from "./confirm-dialog";
import { ModeStyleContext } from "./mode-style";
import { Trouble } from "./trouble";

/** What a {@link ConfirmRequest} is given. Its words are `<mode>.<name>`, with `-ask` for its title and `-hint` for what will happen. */
export interface ConfirmRequestProps {
  name: string;
  values?: Record<string, string | number>;
  request(): Promise<Reply>;
  onDone?(): unknown;
  onClose(): void;
  /** A gentler way out, between saying no and saying yes. */
  children?: ComponentChildren;
}

/** A {@link ConfirmDialog} whose yes is a request to the server. It stays open to tell of a refusal. */
export function ConfirmRequest({ name, values, request, onDone, onClose, children }: ConfirmRequestProps): JSX.Element {
  const { id, declineKey, answersClass } = useContext(ModeStyleContext);
  const { refused, run } = useAction();
  const key = `${id}.${name}`;
  return (
    <ConfirmDialog
      name={`${id}-${name}`}
      title={t(`${key}-ask`, values)}
      decline={t(declineKey)}
      confirm={{ text: t(key), class: "grave", onPress: () => run(request(), () => (onClose(), onDone?.())) }}
      alternative={children}
      answersClass={answersClass}
      onClose={onClose}
    >
      <p>{t(`${key}-hint`, values)}</p>
      <Trouble refused={refused} />
    </ConfirmDialog>
  );
}
