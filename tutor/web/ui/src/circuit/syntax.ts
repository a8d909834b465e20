import type { Control, Operation, Preview } from "../api/preview";

/** A text, with what the server made of that very text. */
export interface Circuit {
  text: string;
  preview: Preview;
}

export interface Range {
  from: number;
  to: number;
}

export interface Change extends Range {
  insert: string;
}

/** One operation, with all that it takes to write it. */
export interface Instruction {
  kind: Operation["kind"];
  name: string;
  targets: number[];
  controls: Control[];
  /** As written: `pi/3`, `2 * theta`. */
  params: string[];
  defined?: boolean;
  /** In Python, the expression that gives a defined gate. */
  source?: string;
  bit?: number;
  /** The bit that must be 1. */
  condition?: number;
}

/** What only the text can tell of a statement. */
export type Reading = Pick<Instruction, "params" | "condition" | "source">;

export interface Syntax {
  comment: string;
  /** Those at the top level, each with its block. */
  statements(text: string): Range[];
  /** Whether its operations run elsewhere than where they are written. */
  isDefinition(statement: string, circuit: Circuit): boolean;
  /** Nothing, unless `write` can say all that the statement says. */
  read(statement: string, operation: Operation, circuit: Circuit): Reading | undefined;
  write(instruction: Instruction, circuit: Circuit): string;
  /** What must be added elsewhere for `written` to load. */
  imports(written: string, text: string): Change[];
  /** Where an operation that comes last goes. */
  end(circuit: Circuit): number;
  /** One qubit more or fewer; nothing where the declaration is not plain. */
  resize(circuit: Circuit, by: 1 | -1): Change[] | undefined;
}

export function operands(operation: Pick<Operation, "targets" | "controls">): number[] {
  return [...(operation.controls ?? []).map((control) => control.qubit), ...operation.targets];
}

/** Splits at the commas that are outside brackets. */
export function splitArguments(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    if ("([{".includes(character)) depth++;
    if (")]}".includes(character)) depth--;
    if (character === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Adds `by` to the number that `pattern` captures in `range`, if that number is `expected`. */
export function resized(text: string, range: Range, pattern: RegExp, expected: number, by: number): Change[] {
  const found = text.slice(range.from, range.to).match(pattern);
  const place = found?.indices?.[1];
  if (!place || Number(found[1]) !== expected) return [];
  return [{ from: range.from + place[0], to: range.from + place[1], insert: String(expected + by) }];
}
