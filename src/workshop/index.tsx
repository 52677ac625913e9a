import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { addPackFiles, followPacks } from "../platform/packs";
import { useFileDrop } from "../ui/kit/file-drop";
import { Lazy } from "../ui/kit/lazy";
import { openBench, undo } from "./bench";
import { BoardsRoom } from "./boards/room";
import { CardEditor } from "./cards/editor";
import { ImportDialog } from "./cards/import-dialog";
import { CardsRoom } from "./cards/room";
import { RoomFrame } from "./frame";
import { PacksRoom } from "./packs/room";
import { PrintRoom } from "./paper/room";
import { editing, importing, room } from "./place";
import { SpotEditor } from "./spots/editor";
import { useWorkshopSteps } from "./steps";

const ROOM_VIEWS = { cards: CardsRoom, boards: BoardsRoom, packs: PacksRoom, print: PrintRoom };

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
  useWorkshopSteps();
  useEffect(followPacks, []);
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  const open = editing.value;
  const Room = ROOM_VIEWS[room.value];
  return (
    <>
      {open &&
        ("card" in open ? (
          <CardEditor key={open.card} id={open.card} />
        ) : (
          <SpotEditor key={open.spot} id={open.spot} />
        ))}
      {!open && (
        <RoomFrame>
          <Room />
        </RoomFrame>
      )}
      {importing.value && <ImportDialog />}
    </>
  );
}

/** The Workshop: cards, boards and packs changed without code, and the paper edition. */
export function Mode(): JSX.Element {
  return (
    <Lazy name="workshop-loading" load={openBench}>
      {() => <Workshop />}
    </Lazy>
  );
}
