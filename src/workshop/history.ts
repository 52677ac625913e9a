import { batch } from "@preact/signals";
import { createRef } from "preact";
import { useRef } from "preact/hooks";
import type { WorkshopView } from "../save/workshop-view";
import { useStep } from "../ui";
import { editing, goToSection, importing, section } from "./view";

type Step = [section: WorkshopView["section"], editing: WorkshopView["editing"], isImporting: boolean];

/** The open editor's way out. It gives false, and asks the user, when leaving would lose something typed. */
export const editorExit = createRef<() => boolean>();

/** Makes each section, editor and import a step of the browser's history. Forward finds an import's file and text again. */
export function useWorkshopHistory(): void {
  const lastImport = useRef(importing.value);
  lastImport.current = importing.value ?? lastImport.current;
  const step: Step = [section.value, editing.value, importing.value !== null];
  useStep(JSON.stringify(step), (noted) => {
    const [nextSection, nextEditing, isImporting] = JSON.parse(noted) as Step;
    const isSameEditor = JSON.stringify(nextEditing) === JSON.stringify(editing.value);
    if (!isSameEditor && editorExit.current?.() === false) return false;
    batch(() => {
      if (!isSameEditor || nextSection !== section.value) goToSection(nextSection);
      editing.value = nextEditing;
      importing.value = isImporting ? (lastImport.current ?? "empty") : null;
    });
  });
}
