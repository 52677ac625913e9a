import type { JSX } from "preact";
import { t } from "../../platform";
import { Toggle } from "../../ui";
import { Menu } from "../fields";
import { ROLES, type ColumnLayout, type Role } from "./layout";
import { UNREADABLE } from "./row";
import type { Table } from "./table";

/** A column's name in a spreadsheet: A to Z, then AA. */
function letterOf(index: number): string {
  return (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** The first rows of a sheet, with a menu over each column for the teacher to say what it holds. */
export function ColumnsTable(props: {
  rows: Table;
  layout: ColumnLayout;
  onChange: (layout: ColumnLayout) => void;
}): JSX.Element {
  const { rows, layout, onChange } = props;
  const roles = rows[0].map((_, index) => layout.roles[index] ?? "skip");
  const choices = ROLES.map((value) => ({ value, name: t(`import.role.${value}`) }));
  const setRole = (column: number, role: Role) =>
    onChange({ ...layout, roles: roles.map((old, index) => (index === column ? role : old)) });
  return (
    <section class="import-columns">
      <div class="workshop-row apart">
        <h3>{t("import.columns")}</h3>
        <Toggle
          label={t("import.has-labels")}
          value={layout.hasLabels}
          onChange={(hasLabels) => onChange({ roles, hasLabels })}
        />
      </div>
      <div class="sample" role="region" aria-label={t("import.sample")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {roles.map((role, index) => (
                <th scope="col" data-role={role}>
                  <Menu
                    label={t("import.column", { letter: letterOf(index), first: rows[0][index].slice(0, 60) })}
                    value={role}
                    choices={choices}
                    onChange={(next) => setRole(index, next)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody translate={false}>
            {rows.map((row, index) => (
              <tr class={index === 0 && layout.hasLabels ? "labels" : ""}>
                {row.map((cell, column) => (
                  <td data-role={roles[column]}>{cell === UNREADABLE ? "?" : cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
