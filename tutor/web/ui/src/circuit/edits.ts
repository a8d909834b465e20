// What a gesture on the diagram does to the text. Each edit touches only its own statement, and keeps comments.

import type { Outline } from "./outline";
import type { Change, Instruction, Range } from "./syntax";

export interface Edit {
  changes: Change[];
  /** Where the edited operation starts in the new text. */
  at?: number;
}

/** Before the operation `before`; past the last one, at the end. */
export function insert(outline: Outline, instruction: Instruction, before: number): Edit {
  const written = outline.syntax.write(instruction, outline);
  return editOf(outline, insertion(outline, written, before), written);
}

export function replace(outline: Outline, index: number, instruction: Instruction): Edit {
  const written = outline.syntax.write(instruction, outline);
  return editOf(outline, rewriting(outline, index, written), written);
}

export function remove(outline: Outline, index: number): Edit {
  const statement = statementOf(outline, index);
  if (siblings(outline, index).length > 1) return { changes: [rewriting(outline, index)] };
  return { changes: [removal(outline.text, statement)] };
}

/** The comment at the end of its line goes with it. */
export function move(outline: Outline, index: number, instruction: Instruction, before: number): Edit {
  const group = siblings(outline, index);
  const isAlone = group.length === 1;
  const staysPut = isAlone ? before === index || before === index + 1 : group.includes(before) && before !== group[0];
  if (staysPut) return replace(outline, index, instruction);
  const { text, syntax, items } = outline;
  const statement = statementOf(outline, index);
  const rest = text.slice(statement.to, lineEnd(text, statement.to));
  const comment = isAlone && rest.trimStart().startsWith(syntax.comment) ? rest : "";
  const isSame = isAlone && instruction === items[index]?.instruction;
  const written = isSame ? text.slice(statement.from, statement.to) : syntax.write(instruction, outline);
  const gone = isAlone ? removal(text, { ...statement, to: statement.to + comment.length }) : rewriting(outline, index);
  return editOf(outline, insertion(outline, written + comment, before), written, [gone]);
}

/** The first operation from `index` on that something can be put before: the start of a statement. */
export function boundary({ items }: Outline, index: number): number {
  let place = index;
  while (
    place < items.length &&
    (!items[place]?.statement || items[place]?.statement === items[place - 1]?.statement)
  ) {
    place++;
  }
  return place;
}

function editOf(outline: Outline, main: Change, written: string, others: Change[] = []): Edit {
  const all = [...outline.syntax.imports(written, outline.text), ...others];
  const shift = all
    .filter((change) => change.to <= main.from)
    .reduce((sum, change) => sum + change.insert.length - (change.to - change.from), 0);
  return { changes: [...all, main], at: main.from + shift + main.insert.indexOf(written) };
}

function statementOf({ items }: Outline, index: number): Range {
  const statement = items[index]?.statement;
  if (!statement) throw new Error("This operation is edited in the text");
  return statement;
}

/** The operations of the same statement: `h q` is several. */
function siblings(outline: Outline, index: number): number[] {
  const statement = statementOf(outline, index);
  return outline.items.flatMap((item, place) => (item.statement === statement ? [place] : []));
}

/** The statement with one operation changed or, with no `written`, left out. */
function rewriting(outline: Outline, index: number, written?: string): Change {
  const lines = siblings(outline, index).map((place) => {
    const instruction = outline.items[place]?.instruction;
    return place === index ? written : instruction && outline.syntax.write(instruction, outline);
  });
  return { ...statementOf(outline, index), insert: lines.filter(Boolean).join("\n") };
}

function removal(text: string, { from, to }: Range): Change {
  const [start, end] = [lineStart(text, from), lineEnd(text, to)];
  const after = text.slice(to, end);
  if (!text.slice(start, from).trim() && !after.trim()) {
    return { from: start, to: Math.min(end + 1, text.length), insert: "" };
  }
  return { from, to: end - after.trimStart().length, insert: "" };
}

function insertion(outline: Outline, written: string, before: number): Change {
  const { text, syntax, items } = outline;
  const place = boundary(outline, before);
  const next = items[place]?.statement?.from ?? syntax.end(outline);
  const start = lineStart(text, next);
  if (text.slice(start, next).trim()) {
    // Something else is on that line.
    return { from: next, to: next, insert: next === text.length ? `\n${written}\n` : `${written}\n` };
  }
  const isBeforeFirstGate = place === 0 && items[0]?.operation.kind === "gate";
  const { invitation, afterCode } = placesInGap(text.slice(0, start), syntax.comment);
  const endsOnComment = next === text.length && text.trimEnd().split("\n").at(-1)?.startsWith(syntax.comment);
  const from = endsOnComment ? next : (invitation ?? (isBeforeFirstGate ? start : afterCode));
  return { from, to: from, insert: `${written}\n` };
}

/** Among the blank lines and comments that end `text`: under "write your gates here", and right after the code. */
function placesInGap(text: string, comment: string): { invitation?: number; afterCode: number } {
  const lines = text.split("\n").slice(0, -1);
  const isComment = (line = "") => line.trimStart().startsWith(comment);
  const gap = lines.findLastIndex((line) => line.trim() && !isComment(line)) + 1;
  const paragraph = lines.slice(lines.slice(0, gap).findLastIndex((line) => !line.trim()) + 1, gap);
  const invitation = lines.findIndex(
    (line, place) => place >= gap && isComment(line) && lines[place + 1]?.trim() === "",
  );
  // Code that stands under a comment of its own has taken up an invitation already.
  const isInvited = invitation !== -1 && !paragraph.some((line) => isComment(line));
  const offset = (count: number) => lines.slice(0, count).reduce((sum, line) => sum + line.length + 1, 0);
  return { invitation: isInvited ? offset(invitation + 1) : undefined, afterCode: offset(gap) };
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end === -1 ? text.length : end;
}
