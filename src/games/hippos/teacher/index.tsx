import type { JSX } from "preact";
import { loadBundle } from "../../../platform/content";
import { Lazy } from "../../../ui/kit/lazy";

const load = () => Promise.all([import("./pond-room"), loadBundle("mode-hippos")]);

/** A pond's screens, which are a download of their own. */
export function LazyPond({ id }: { id: string }): JSX.Element {
  return (
    <Lazy name="teacher-loading" load={load}>
      {([{ PondDesk }]) => <PondDesk key={id} id={id} />}
    </Lazy>
  );
}
