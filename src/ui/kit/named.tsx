import type { JSX } from "preact";

/** Words with a name in them that somebody chose. A translating browser leaves that name as it is: Rose stays Rose. */
export function Named({ text, name }: { text: string; name?: string }): JSX.Element {
  const own = name?.trim();
  const at = own ? text.indexOf(own) : -1;
  if (!own || at < 0) return <>{text}</>;
  return (
    <>
      {text.slice(0, at)}
      <bdi translate={false}>{own}</bdi>
      {text.slice(at + own.length)}
    </>
  );
}
