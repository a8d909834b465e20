// Changes to the selected operation, for the keys and for the inspector's buttons.

import { boundary, type Edit, move, remove, replace } from "../circuit/edits";
import { rewired } from "../circuit/gates";
import type { Outline } from "../circuit/outline";
import { type Instruction, operands } from "../circuit/syntax";
import type { Bench } from "./bench";

type Make = (outline: Outline, index: number, instruction: Instruction) => Edit | undefined;

function onSelected(bench: Bench, make: Make, continues = false): Promise<void> {
  return bench.edit(
    (outline) => {
      const index = bench.selected.peek() ?? -1;
      const instruction = outline.items[index]?.instruction;
      return instruction && make(outline, index, instruction);
    },
    { continues },
  );
}

export function change(bench: Bench, to: (instruction: Instruction) => Instruction, continues = false) {
  return onSelected(bench, (outline, index, instruction) => replace(outline, index, to(instruction)), continues);
}

export function discard(bench: Bench) {
  return onSelected(bench, remove);
}

/** Past the statement before, or after. */
export function shift(bench: Bench, by: 1 | -1) {
  return onSelected(bench, (outline, index, instruction) => {
    const { items } = outline;
    const starts = items.flatMap((_, place) => (boundary(outline, place) === place ? [place] : []));
    const own = starts.findLastIndex((place) => place <= index);
    if (starts[own + by] === undefined) return;
    return move(outline, index, instruction, starts[by === 1 ? own + 2 : own - 1] ?? items.length);
  });
}

/** To the wires above, or below. */
export function slide(bench: Bench, by: 1 | -1) {
  return onSelected(bench, (outline, index, instruction) => {
    const leadingFirst = operands(instruction).sort((one, other) => (other - one) * by);
    if (outline.preview.qubits[(leadingFirst[0] ?? 0) + by] === undefined) return;
    return replace(
      outline,
      index,
      leadingFirst.reduce((moved, qubit) => rewired(moved, qubit, qubit + by), instruction),
    );
  });
}
