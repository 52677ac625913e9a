import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Spot } from "../../../content/schema/board";
import { language, sound, t } from "../../platform";
import { Button, spotName } from "../../ui";
import { edited, newId, originals, saveEntry } from "../content";
import { IconButton } from "../fields";
import { boardId, editing } from "../view";
import { describeSpot } from "./describe-spot";
import { SpotPiece } from "./spot-piece";
import { textIn } from "../texts";
import { BalanceDialog } from "./balance-dialog";
import { blankBoard, withSpot } from "./board-rules";
import { DetailsDialog } from "./details-dialog";
import { BoardMap } from "./map";
import { BoardPicker } from "./picker";
import { SharedSpotDialog } from "./shared-spot-dialog";
import { boardsWith } from "./sharing";
import { brush, openBoard } from "./selection";
import { PlayTestDialog } from "./play-test-dialog";
import "./boards.css";

const NEW_LENGTH = 20;

interface PaletteProps {
  held: string | null;
  onPick(spot: string | null): void;
  onEdit(spot: Spot): void;
}

function Palette({ held, onPick, onEdit }: PaletteProps): JSX.Element {
  const all = [...edited.value.spots.values()];
  const isNew = ({ id }: { id: string }) => !originals.value.spots.has(id);
  const spots = [...all.filter(isNew).reverse(), undefined, ...all.filter((spot) => !isNew(spot))];
  return (
    <section class="panel palette" aria-label={t("workshop.board.spots")}>
      <Button class="small" icon="plus" onPress={() => (editing.value = { spot: newId("spot") })}>
        {t("workshop.spot.new")}
      </Button>
      <ul>
        {spots.map((spot) => (
          <li key={spot?.id ?? ""}>
            <Button selected={(spot?.id ?? null) === held} onPress={() => onPick(spot?.id ?? null)}>
              <SpotPiece spot={spot} />
              <span>{spot ? spotName(spot.id) : t("workshop.board.plain")}</span>
            </Button>
            {spot?.id === held && (
              <IconButton
                icon="pencil"
                label={t("workshop.spot.edit", { name: spotName(spot.id) })}
                onPress={() => onEdit(spot)}
              />
            )}
            {spot?.id === held && <p>{describeSpot(spot).join(" ")}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The open board: pick a spot, and press a space to put it there. */
export function BoardsSection(): JSX.Element {
  const [dialog, setDialog] = useState<"details" | "balance" | "trial" | "shared" | null>(null);
  const [news, setNews] = useState("");
  const board = openBoard.value;
  const spot = edited.value.spots.get(brush.value ?? "");
  const name = spot ? spotName(spot.id) : t("workshop.board.plain");
  const close = () => setDialog(null);

  function place(space: number): void {
    const next = withSpot(edited.value, board, space, spot?.id ?? null);
    if (typeof next === "string") return setNews(t(`workshop.board.not-${next}`));
    if (next.spaces[space - 1] !== board.spaces[space - 1]) saveEntry("boards", next);
    sound.play("button");
    setNews(t("workshop.board.space-is", { space, name }));
  }

  /** A board made here borrows its spots, so a change to one may be meant for this board alone. */
  function edit({ id }: Spot): void {
    const isShared = boardsWith(edited.value, id).some((other) => other.id !== board.id);
    if (isShared && !originals.value.boards.has(board.id)) setDialog("shared");
    else editing.value = { spot: id };
  }

  function addBoard(): void {
    const id = newId("board");
    saveEntry("boards", {
      id,
      name: textIn(language.value, t("workshop.board.new-name")),
      ...blankBoard(board, NEW_LENGTH),
    });
    boardId.value = id;
    setDialog("details");
  }

  return (
    <>
      <div class="board-table">
        <Palette held={spot?.id ?? null} onPick={(id) => ((brush.value = id), setNews(""))} onEdit={edit} />
        <p class="ribbon" role="status">
          {news || t("workshop.board.hint", { name })}
        </p>
        <BoardMap key={board.id} board={board} onPress={place} />
      </div>
      <div class="panel workshop-row workshop-bar">
        <BoardPicker />
        <Button class="small" icon="gear" onPress={() => setDialog("details")}>
          {t("workshop.board.details")}
        </Button>
        <Button class="small" icon="plus" onPress={addBoard}>
          {t("workshop.board.new")}
        </Button>
        <Button class="small push" icon="robot" onPress={() => setDialog("balance")}>
          {t("workshop.balance.title")}
        </Button>
        <Button primary autoFocus class="small" icon="play" onPress={() => setDialog("trial")}>
          {t("workshop.trial.title")}
        </Button>
      </div>
      {dialog === "details" && <DetailsDialog board={board} onClose={close} />}
      {dialog === "balance" && <BalanceDialog board={board.id} onClose={close} />}
      {dialog === "shared" && spot && <SharedSpotDialog board={board} spot={spot} onClose={close} />}
      {dialog === "trial" && <PlayTestDialog board={board} onClose={close} />}
    </>
  );
}
