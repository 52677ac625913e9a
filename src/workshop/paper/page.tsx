import type { ComponentChildren, JSX } from "preact";
import { GAME_NAME } from "../../ui";

/** A part of the paper edition, which starts on a page of its own and runs on to more if it must. */
export function PrintedPage({
  kind,
  title,
  children,
}: {
  kind: string;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`sheet ${kind}-sheet`}>
      <h2>
        <span>{GAME_NAME}</span> {title}
      </h2>
      {children}
    </section>
  );
}

/** A list cut into runs of a given length. */
export function inRunsOf<Item>(length: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, run) =>
    items.slice(run * length, (run + 1) * length),
  );
}
