import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../platform";
import { frontLayer } from "./front";
import { Icon } from "./icon";

/** A second press this soon after the first is the same wish. */
const DOUBLE_PRESS_MS = 300;

/** What a {@link Button} is given. */
export interface ButtonProps {
  /** The action. If it returns a promise, the button stays pressed and deaf until that settles. */
  onPress: () => unknown;
  /** The one yellow button of a screen. */
  primary?: boolean;
  /** A disc with only an icon, named by `label`. */
  round?: boolean;
  icon?: string;
  /** Its name for a screen reader, when the words on it are not enough. */
  label?: string;
  /** Marks one choice among several, or a switch. Such a button may be pressed again at once. */
  selected?: boolean;
  /** A button that is meant to be pressed again and again, which the guard against a double press leaves alone. */
  rapid?: boolean;
  disabled?: boolean;
  /** The obvious next action: it takes the focus when it appears, and when its layer comes to the front. */
  autoFocus?: boolean;
  /** A key that presses it: a digit, a lower-case letter or `Escape`. */
  shortcut?: string;
  class?: string;
  style?: JSX.CSSProperties;
  children?: ComponentChildren;
}

/** The game's one button: it looks, sounds and guards against a double press in the same way everywhere. */
export function Button(props: ButtonProps): JSX.Element {
  const { onPress, primary, round, icon, label, selected, disabled, autoFocus, shortcut, children } = props;
  const element = useRef<HTMLButtonElement>(null);
  const deafUntilMs = useRef(0);
  const [held, setHeld] = useState(false);

  useLayoutEffect(() => {
    if (autoFocus && !disabled && frontLayer()?.contains(element.current)) element.current?.focus();
  }, [autoFocus, disabled]);

  async function press(event: MouseEvent): Promise<void> {
    // The second click of a double click may fall on the next screen's button, so it is known by its `detail`.
    const repeated = event.detail > 1 || event.timeStamp < deafUntilMs.current;
    if (repeated && selected === undefined && !props.rapid) return;
    sound.play("button");
    deafUntilMs.current = Infinity;
    try {
      const action = onPress();
      if (!(action instanceof Promise)) return;
      setHeld(true);
      await action;
    } finally {
      deafUntilMs.current = event.timeStamp + DOUBLE_PRESS_MS;
      setHeld(false);
    }
  }

  return (
    <button
      ref={element}
      type="button"
      class={["button", primary && "primary", round && "round", held && "held", props.class].filter(Boolean).join(" ")}
      style={props.style}
      aria-label={label}
      title={round ? label : undefined}
      aria-pressed={selected}
      aria-keyshortcuts={shortcut}
      data-key={shortcut}
      data-autofocus={autoFocus || undefined}
      disabled={disabled}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
