import type { JSX } from "preact";
import { loadBundle } from "../../platform";
import { Lazy } from "../../ui";

/** The screens are a download of their own, since the title's code lists every chunk that this file imports. */
const load = () => Promise.all([import("./screens/code-quests"), loadBundle("cast", "scenery")]);

/** Code Quests: a party fights a creature of smog by writing code. It is the only game that asks for an account. */
export function Mode(): JSX.Element {
  return (
    <Lazy name="quests-loading" load={load}>
      {([{ CodeQuests }]) => <CodeQuests />}
    </Lazy>
  );
}
