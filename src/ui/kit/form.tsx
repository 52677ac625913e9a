import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { sound } from "../../platform";
import type { Action } from "../requests";
import { DropDown, type DropDownProps } from "./drop-down";
import type { FieldProps } from "./fields";
import { Trouble } from "./trouble";
import "./form.css";

/** What a {@link TextBox} is given. A `fault` takes the place of the `hint`, and marks the box as wrong. */
export interface TextBoxProps extends FieldProps<string> {
  hint?: string;
  fault?: string | false;
  isFirst?: boolean;
  input?: JSX.InputHTMLAttributes<HTMLInputElement>;
}

/** A line of text under its name. */
export function TextBox({ label, value, onChange, hint, fault, isFirst, input }: TextBoxProps): JSX.Element {
  const id = useId();
  return (
    <div class="form-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="text-field"
        autocomplete="off"
        spellcheck={false}
        {...input}
        value={value}
        data-autofocus={isFirst || undefined}
        aria-invalid={Boolean(fault)}
        aria-describedby={fault || hint ? `${id}-hint` : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {(fault || hint) && (
        <p id={`${id}-hint`} class={fault ? "trouble" : "aside"} role={fault ? "alert" : undefined}>
          {fault || hint}
        </p>
      )}
    </div>
  );
}

/** A {@link DropDown} under its name. */
export function DropDownField<Value>(props: DropDownProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="form-field">
      <label for={id}>{props.label}</label>
      <DropDown {...props} id={id} />
    </div>
  );
}

/** What a {@link Form} is given. `submit` names its button, which takes the focus when `isReady` says that nothing need be typed. */
export interface FormProps {
  action: Action;
  submit: string;
  isReady?: boolean;
  /** Marks the button as one that cannot be undone. */
  isGrave?: boolean;
  onSubmit(): unknown;
  children: ComponentChildren;
}

/** A real form, so that Enter sends it and a password manager knows it. */
export function Form({ action, submit, isReady, isGrave, onSubmit, children }: FormProps): JSX.Element {
  function send(event: Event): void {
    event.preventDefault();
    if (action.isBusy) return;
    sound.play("button");
    onSubmit();
  }
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <Trouble refused={action.refused} />
      <button
        class={`button ${isGrave ? "grave" : "primary"} ${action.isBusy ? "held" : ""}`}
        aria-busy={action.isBusy}
        data-autofocus={isReady || undefined}
      >
        {submit}
      </button>
    </form>
  );
}
