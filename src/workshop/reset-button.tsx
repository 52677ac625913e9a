import type { JSX } from "preact";
import { t } from "../platform";
import { Button } from "../ui";
import { edited, originals, saveEdits } from "./content";
import { goToSection, section, typing } from "./view";
import { resetOf, type Resettable } from "./resets";

/** Puts an entry back to its original, or deletes one that has none. Either can be undone. */
export function ResetButton({
  collection,
  id,
  onDelete = () => goToSection(section.value),
}: {
  collection: Resettable;
  id: string;
  onDelete?: () => void;
}): JSX.Element {
  const original = originals.value[collection].get(id);
  const edits = resetOf(collection, id, edited.value, originals.value);
  function reset(): void {
    saveEdits(edits);
    typing.value = null;
    if (!original) onDelete();
  }
  return (
    <Button class="small" icon={original ? "undo" : "bin"} disabled={edits.length === 0} onPress={reset}>
      {t(original ? "workshop.reset" : "workshop.delete")}
    </Button>
  );
}
