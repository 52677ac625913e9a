import type { ComponentChildren, JSX } from "preact";
import { Button, type ButtonProps } from "./button";
import { Dialog, type DialogProps } from "./dialog";

/** What a {@link ConfirmDialog} is given. Its children say what will happen. */
export interface ConfirmDialogProps extends Pick<DialogProps, "name" | "title" | "class"> {
  /** The words on the button that says no. */
  decline: string;
  /** The button that says yes. */
  confirm: Pick<ButtonProps, "icon" | "class" | "onPress"> & { text: string };
  /** A gentler way out, between saying no and saying yes. */
  alternative?: ComponentChildren;
  /** With this class the answers stand in a row, as equals. */
  answersClass?: string;
  onClose(): void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be undone. Enter alone says no. */
export function ConfirmDialog(props: ConfirmDialogProps): JSX.Element {
  const { decline, confirm, alternative, answersClass, children, ...dialog } = props;
  const { text, ...button } = confirm;
  const answers = (
    <>
      <Button primary={!answersClass} autoFocus onPress={dialog.onClose}>
        {decline}
      </Button>
      {alternative}
      <Button {...button}>{text}</Button>
    </>
  );
  return (
    <Dialog {...dialog}>
      {children}
      {answersClass ? <div class={answersClass}>{answers}</div> : answers}
    </Dialog>
  );
}
