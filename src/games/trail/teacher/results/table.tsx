import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../../platform";

/** A table that scrolls sideways. Its columns are the strings `teacher.column.<column>`, and its children are its rows. */
export function Table(props: { label: string; columns: string[]; children: ComponentChildren }): JSX.Element {
  return (
    <div class="table-frame" role="region" aria-label={props.label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {props.columns.map((column) => (
              <th scope="col">{t(`teacher.column.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}
