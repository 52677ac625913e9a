import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { settings, t } from "../../platform";
import { captions } from "../../platform/sound/captions";
import "./captions.css";

/** Short lines that say what can be heard. Screen readers skip them, since the game announces each event in words. */
export function Captions(): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  const keys = settings.value.captions ? captions.value : [];

  // Only a popover opened after a modal dialog is drawn over it. Older browsers have none, and leave it beneath.
  useEffect(() => {
    box.current?.togglePopover?.(false);
    box.current?.togglePopover?.(true);
  }, [keys]);

  if (keys.length === 0) return null;
  return (
    <div ref={box} class="captions" popover="manual" aria-hidden="true">
      {keys.map((key) => (
        <p key={key}>{t(key)}</p>
      ))}
    </div>
  );
}
