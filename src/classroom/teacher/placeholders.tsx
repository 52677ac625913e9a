import type { JSX } from "preact";
import { t } from "../../platform";
import { Icon, Model, Portrait } from "../../ui";

/** What a list says while there is nothing in it: the string `teacher.<name>`, over its `-hint`. */
export function Empty({ name, model }: { name: string; model: string }): JSX.Element {
  return (
    <div class="nothing-yet">
      <Model model={model} />
      <h3>{t(`teacher.${name}`)}</h3>
      <p>{t(`teacher.${name}-hint`)}</p>
    </div>
  );
}

/** A pupil's hero, or a plain figure until they have picked one. */
export function Face({ character, size = 40 }: { character?: string; size?: number }): JSX.Element {
  if (character) return <Portrait character={character} size={size} />;
  return (
    <span class="no-face" style={{ width: size, height: size }}>
      <Icon name="person" />
    </span>
  );
}
