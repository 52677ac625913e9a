import type { JSX } from "preact";

export function Mode(): JSX.Element {
  return <></>;
}
