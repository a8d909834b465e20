// Ties each operation that the server found to the statement that wrote it.

import type { Operation } from "../api/preview";
import { openqasm } from "./openqasm";
import { qiskit } from "./qiskit";
import type { Circuit, Instruction, Range, Syntax } from "./syntax";

export interface Item {
  operation: Operation;
  /** The top-level statement that runs it, when that is where it is written. */
  statement?: Range;
  /** Absent for what a loop or a definition made, which is edited in the text. */
  instruction?: Instruction;
}

export interface Outline extends Circuit {
  syntax: Syntax;
  items: Item[];
}

export function outlineOf(circuit: Circuit): Outline {
  const { text, preview } = circuit;
  const syntax = preview.syntax === "qiskit" ? qiskit : openqasm;
  const ranges = syntax.statements(text);
  const lines = text.split("\n");
  const items = preview.operations.map((operation): Item => {
    const offset = offsetOf(lines, operation.line, operation.column);
    const statement = ranges.find((range) => range.from <= offset && offset < range.to);
    const source = statement ? text.slice(statement.from, statement.to) : "";
    // With idle qubits left out, a wire's number is no longer the text's.
    if (!statement || preview.idle_qubits || syntax.isDefinition(source, circuit)) return { operation };
    const reading = canBeWritten(operation) && syntax.read(source, operation, circuit);
    if (!reading) return { operation, statement };
    const { kind, name, targets, controls = [], defined, bit } = operation;
    return { operation, statement, instruction: { kind, name, targets, controls, defined, bit, ...reading } };
  });
  return { text, preview, syntax, items };
}

/** `cu3` is not `ctrl @ u3`: the two differ by a phase that a control makes visible. */
function canBeWritten({ name, targets, controls, modified }: Operation): boolean {
  return targets.length > 0 && !modified && !(controls && /^u[23]?$/i.test(name));
}

/** The server counts characters from 1, and JavaScript counts UTF-16 units from 0. */
export function offsetOf(lines: string[], line: number, column: number): number {
  const before = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  return before + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
}
