import type { ComponentChildren, JSX } from "preact";
import { Screen } from "./screen";

/** One sentence on an empty sky, while there is nothing else to show. Its children are a progress bar or the ways on. */
export function MessageScreen(props: { name: string; text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <Screen name={props.name} label={props.text} class="sky loading">
      <div class="panel" role="status">
        <p>{props.text}</p>
        {props.children}
      </div>
    </Screen>
  );
}
