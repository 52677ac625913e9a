import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Room } from "../../../../classroom/protocol/rooms";
import type { SheetFormat } from "../../../../classroom/protocol/sheet-formats";
import { pageServer } from "../../../../net/client";
import { addressOf } from "../../../../net/route";
import { language, t } from "../../../../platform";
import { Button, Dialog, Icon } from "../../../../ui";
import { REPORT_ROUTES, SHEETS } from "../../protocol/report";

/** The ways to take a room's results away: as spreadsheets, and on paper. */
export function Downloads({ room }: { room: Room }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const sheets = SHEETS.filter((sheet) => room.endedAt || sheet !== "leaderboard");
  const linkTo = (sheet: string, format: SheetFormat) =>
    addressOf(pageServer, REPORT_ROUTES[format].path, { room: room.id, sheet, language: language.value });
  return (
    <div class="row">
      <Button class="small" icon="download" onPress={() => setOpen(true)}>
        {t("teacher.download")}
      </Button>
      <Button class="small" icon="printer" onPress={() => print()}>
        {t("teacher.print")}
      </Button>
      {isOpen && (
        <Dialog name="teacher-csv" title={t("teacher.download-title")} onClose={() => setOpen(false)}>
          <p>{t("teacher.download-hint")}</p>
          {sheets.map((sheet, index) => (
            <div class="sheet-links">
              <a class="button small" download href={linkTo(sheet, "xlsx")} data-autofocus={index === 0 || undefined}>
                <Icon name="download" /> {t(`teacher.sheet.${sheet}`)}
              </a>
              <a
                download
                href={linkTo(sheet, "csv")}
                aria-label={t("teacher.as-csv", { sheet: t(`teacher.sheet.${sheet}`) })}
              >
                {t("teacher.csv")}
              </a>
            </div>
          ))}
        </Dialog>
      )}
    </div>
  );
}
