// Where each operation is drawn. Columns follow the order of the text, so a place in one is a place in the other.

import type { Operation } from "../api/preview";
import { boundary } from "./edits";
import { labelOf } from "./gates";
import type { Outline } from "./outline";
import { operands } from "./syntax";

export const ROW = 54;
const COLUMN = 48;
const MARGIN = 14;
const SPARE = 72;

export interface Column {
  left: number;
  width: number;
  /** Indexes of operations. */
  members: number[];
}

export interface Layout {
  columns: Column[];
  /** The empty stretch of wire before the final measurements. */
  spare: { left: number; width: number };
  width: number;
}

export interface Drop {
  qubit: number;
  /** The operation that it would come before. */
  before: number;
  x: number;
  /** Whether it would push others aside. */
  isBetween?: boolean;
}

export function span(operation: Operation): [top: number, bottom: number] {
  return [Math.min(...operands(operation)), Math.max(...operands(operation))];
}

/** An `editable` diagram keeps room to drop gates, before the final measurements and after them. */
export function layoutOf({ preview }: Outline, available: number, editable: boolean): Layout {
  const { operations } = preview;
  const columns: Column[] = [];
  operations.forEach((operation, index) => {
    const last = columns.at(-1);
    const [top, bottom] = span(operation);
    const startsRegister =
      operation.step !== operations[index - 1]?.step && operation.step === operations[index + 1]?.step;
    const fits = last?.members.every((member) => {
      const other = operations[member] as Operation;
      return (
        (other.kind === "gate") === (operation.kind === "gate") && (span(other)[1] < top || span(other)[0] > bottom)
      );
    });
    if (last && fits && !startsRegister) {
      last.members.push(index);
      last.width = Math.max(last.width, widthOf(operation));
    } else {
      columns.push({ left: 0, width: widthOf(operation), members: [index] });
    }
  });
  const isFinal = (column: Column) => column.members.every((member) => stepOf(member) > preview.unmeasured_step);
  const stepOf = (index: number) => operations[index]?.step ?? 0;
  const after = editable && columns.some(isFinal) ? COLUMN : MARGIN;
  const used = columns.reduce((sum, column) => sum + column.width, MARGIN + after);
  const spare = { left: MARGIN, width: Math.max(editable ? SPARE : 0, available - used) };
  let left = MARGIN;
  for (const column of columns) {
    column.left = left + (isFinal(column) ? spare.width : 0);
    left += column.width;
    if (!isFinal(column)) spare.left = left;
  }
  return { columns, spare, width: used + spare.width };
}

/** Where a gate let go at (`x`, `y`) would be. */
export function dropAt(outline: Outline, { columns, spare }: Layout, x: number, y: number): Drop {
  const { operations, qubits } = outline.preview;
  const qubit = Math.max(0, Math.min(qubits.length - 1, Math.floor(y / ROW)));
  const isFree = (index: number) => {
    const operation = operations[index] as Operation;
    return operation.kind === "gate" && (qubit < span(operation)[0] || qubit > span(operation)[1]);
  };
  const under = columns.find((column) => x >= column.left + 6 && x < column.left + column.width - 6);
  if (under?.members.every(isFree)) {
    return { qubit, before: boundary(outline, (under.members.at(-1) ?? 0) + 1), x: under.left + under.width / 2 };
  }
  const nearest = columns.find((column) => x < column.left + column.width / 2);
  const before = boundary(outline, nearest?.members[0] ?? operations.length);
  const previous = columnOf(columns, before - 1);
  const edge = previous ? previous.left + previous.width : MARGIN;
  const hasRoom = edge === spare.left || before === operations.length;
  return { qubit, before, x: hasRoom ? edge + COLUMN / 2 : edge, isBetween: !hasRoom };
}

export function columnOf(columns: Column[], index: number): Column | undefined {
  return columns.find((column) => column.members.includes(index));
}

/** What is written under an operation: its condition, or the bit that it writes. */
export function captionOf(operation: Operation, bits: string[]): string {
  const condition = operation.condition ?? "";
  if (condition) return condition.length > 22 ? `${condition.slice(0, 21)}…` : condition;
  return bits[operation.bit ?? -1] ?? "";
}

function widthOf(operation: Operation): number {
  if (operation.kind === "barrier") return COLUMN / 2;
  const label = operation.kind === "gate" ? labelOf(operation).length * 8.5 : 0;
  const note = (operation.note?.length ?? 0) * 6.2;
  return Math.round(Math.max(COLUMN, Math.max(label, note) + 30, captionOf(operation, []).length * 6.4 + 6));
}
