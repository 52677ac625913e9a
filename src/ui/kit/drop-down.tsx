import type { JSX } from "preact";
import type { Choice, FieldProps } from "./fields";

/** What a {@link DropDown} is given. With an `id` a `<label>` names it, and without one only a screen reader has its `label`. */
export interface DropDownProps<Value> extends FieldProps<Value> {
  choices: Choice<Value>[];
  class?: string;
  id?: string;
}

/** A list that drops down. */
export function DropDown<Value>(props: DropDownProps<Value>): JSX.Element {
  const { label, value, choices, onChange, id, class: className = "text-field" } = props;
  return (
    <select
      id={id}
      class={className}
      aria-label={id ? undefined : label}
      onChange={(event) => onChange(choices[event.currentTarget.selectedIndex].value)}
    >
      {choices.map((choice) => (
        <option lang={choice.lang} selected={choice.value === value}>
          {choice.name}
        </option>
      ))}
    </select>
  );
}
