// The table and each cave's details. Their markup comes from the classroom, which has escaped the students' text.
import type { ClassView, RowView } from "@cave/classroom/report";
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../widgets/button.js";
import { openRow, type ShownReport } from "./checking.js";

type Column = ClassView["columns"][number];
type Cell = RowView["cells"][number];

const sorting = signal<{ readonly name: string; readonly isAscending: boolean } | undefined>(undefined);
const collator = new Intl.Collator("en", { numeric: true });

function markupOf(cell: Cell): { __html: string } {
  return { __html: typeof cell === "string" ? cell : cell.html };
}

function compareCells(first: Cell, second: Cell): number {
  if (typeof first !== "string" && typeof second !== "string") return first.order - second.order;
  return collator.compare(markupOf(first).__html, markupOf(second).__html);
}

/** A phone has room only for the first column and the result. */
function classOf({ name, isText }: Column, index: number): string {
  return `${isText ? "text" : ""} ${index === 0 || name === "Result" ? "" : "extra"}`;
}

function showDetails(index: number): void {
  const section = document.getElementById(`class-cave-${index}`);
  section?.scrollIntoView();
  section?.focus({ preventScroll: true });
}

function Row({ row, index, columns }: { row: Signal<RowView>; index: number; columns: readonly Column[] }): VNode {
  const { title, cells, canBeOpened, details } = row.value;
  const open = ({ target }: Event): void => {
    if (canBeOpened && !(target as Element).closest(".to-details")) openRow(index);
  };
  return (
    <tr class={canBeOpened ? "opens" : ""} onClick={open}>
      <th scope="row" class="text">
        {canBeOpened ? (
          <button
            type="button"
            id={`class-row-${index}`}
            title={`Open ${title} in the editor`}
            dangerouslySetInnerHTML={markupOf(cells[0])}
          />
        ) : (
          <span dangerouslySetInnerHTML={markupOf(cells[0])} />
        )}
      </th>
      {columns.slice(1).map((column, at) => (
        <td key={column.name} class={classOf(column, at + 1)} dangerouslySetInnerHTML={markupOf(cells[at + 1])} />
      ))}
      <td class="to-details">{details && <Button onClick={() => showDetails(index)}>Details</Button>}</td>
    </tr>
  );
}

function Heading({ column, index }: { column: Column; index: number }): VNode {
  const { name, isText = false } = column;
  const own = sorting.value?.name === name ? sorting.value : undefined;
  const sort = (): void => {
    sorting.value = { name, isAscending: own ? !own.isAscending : isText };
  };
  return (
    <th scope="col" class={classOf(column, index)} aria-sort={own && (own.isAscending ? "ascending" : "descending")}>
      <button type="button" onClick={sort}>
        {name}
      </button>
    </th>
  );
}

/** The class's table. It sorts by the column clicked, and a row opens its cave. */
export function ClassTable({ shown: { columns, rows, footnote } }: { shown: ShownReport }): VNode {
  const by = columns.findIndex(({ name }) => name === sorting.value?.name);
  const order = [...rows.keys()];
  // Rows keep their places while the odds arrive, and are sorted again at the end.
  const cellOf = (index: number): Cell => rows[index].peek().cells[by];
  if (by >= 0) order.sort((a, b) => (sorting.value?.isAscending ? 1 : -1) * compareCells(cellOf(a), cellOf(b)));
  return (
    <section class="stack">
      <p class="small">Choose a row to open its cave in the editor.</p>
      <div class="class-table">
        <table aria-label="The class">
          <thead>
            <tr>
              {columns.map((column, index) => (
                <Heading key={column.name} column={column} index={index} />
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {order.map((index) => (
              <Row key={index} row={rows[index]} index={index} columns={columns} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="small">{footnote}</p>
    </section>
  );
}

/** One cave's map, problems, repair and odds, once they have arrived. */
export function CaveDetails({ row, index }: { row: Signal<RowView>; index: number }): VNode | null {
  const { title, details, canBeOpened } = row.value;
  if (!details) return null;
  return (
    <section class="class-cave" id={`class-cave-${index}`} tabIndex={-1}>
      <h2>{title}</h2>
      <div class="class-words" dangerouslySetInnerHTML={{ __html: details }} />
      {canBeOpened && (
        <Button look="outlined" onClick={() => openRow(index)}>
          Open in the editor
        </Button>
      )}
    </section>
  );
}
