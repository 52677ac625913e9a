import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { addPackFiles, followPacks } from "../platform/packs";
import { Lazy, useFileDrop } from "../ui";
import { loadWorkshop, undo } from "./content";
import { BoardsSection } from "./boards/section";
import { CardEditor } from "./cards/editor";
import { ImportDialog } from "./cards/import-dialog";
import { CardsSection } from "./cards/section";
import { SectionFrame } from "./frame";
import { PacksSection } from "./packs/section";
import { PrintSection } from "./paper/section";
import { editing, importing, section } from "./view";
import { SpotEditor } from "./spots/editor";
import { useWorkshopHistory } from "./history";

const SECTION_VIEWS = { cards: CardsSection, boards: BoardsSection, packs: PacksSection, print: PrintSection };

function takeFiles(files: File[]): void {
  const isPack = ({ name }: File) => /\.json$/i.test(name);
  importing.value = files.find((file) => !isPack(file)) ?? importing.value;
  if (files.some(isPack)) void addPackFiles(files.filter(isPack));
}

function undoByKey(event: KeyboardEvent): void {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
  if (isUndo && !(event.target as HTMLElement).closest("input, textarea")) undo();
}

function Workshop(): JSX.Element {
  useFileDrop(takeFiles);
  useWorkshopHistory();
  useEffect(followPacks, []);
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  const open = editing.value;
  const Section = SECTION_VIEWS[section.value];
  return (
    <>
      {open &&
        ("card" in open ? (
          <CardEditor key={open.card} id={open.card} />
        ) : (
          <SpotEditor key={open.spot} id={open.spot} />
        ))}
      {!open && (
        <SectionFrame>
          <Section />
        </SectionFrame>
      )}
      {importing.value && <ImportDialog />}
    </>
  );
}

/** The Workshop: cards, boards and packs changed without code, and the paper edition. */
export function Mode(): JSX.Element {
  return (
    <Lazy name="workshop-loading" load={loadWorkshop}>
      {() => <Workshop />}
    </Lazy>
  );
}
