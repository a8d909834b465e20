import { useState } from "preact/hooks";
import { insert, replace } from "../circuit/edits";
import { familyOf, placed, tilesFor, withControl } from "../circuit/gates";
import type { Outline } from "../circuit/outline";
import { type Instruction, operands } from "../circuit/syntax";
import { arrowThroughButtons } from "../components/focus";
import { t } from "../shell/messages";
import type { Bench } from "./bench";
import type { Dragging } from "./dragging";
import { ControlDot, Glyph } from "./Glyph";

export function Palette({ bench, dragging, outline }: { bench: Bench; dragging: Dragging; outline: Outline }) {
  const [lastFocused, setFocused] = useState("h");
  const tiles = tilesFor(outline);
  const controls = outline.preview.qubits.length > 1 ? [true, false] : [];
  const ids = [...tiles.map(({ id }) => id), ...controls.map(controlId)];
  const focused = ids.includes(lastFocused) ? lastFocused : "h";
  const common = (id: string, label: string) => ({
    "aria-label": label,
    "data-tile": id,
    title: label,
    tabIndex: id === focused ? 0 : -1,
    onFocus: () => setFocused(id),
  });
  return (
    <div class="palette" role="toolbar" aria-label={t("bench-palette")} onKeyDown={arrowThroughButtons}>
      {tiles.map(({ id, instruction }) => (
        <button
          type="button"
          key={id}
          class={`box ${familyOf(instruction)}`}
          {...common(id, instruction.defined ? id : t(`bench-gate-${id}`))}
          onPointerDown={(event) => dragging.start(event, { kind: "tile", instruction })}
          onClick={() => add(bench, instruction)}
        >
          <Glyph instruction={instruction} />
        </button>
      ))}
      {controls.map((value) => (
        <button
          type="button"
          key={value}
          class="box readout"
          {...common(controlId(value), t("bench-control", { value: Number(value) }))}
          onPointerDown={(event) => dragging.start(event, { kind: "control", value })}
          onClick={() => addControl(bench, value)}
        >
          <ControlDot value={value} />
        </button>
      ))}
    </div>
  );
}

function controlId(value: boolean): string {
  return `control-${Number(value)}`;
}

/** After the selected operation and on its wire; with none, before the final measurements. */
function add(bench: Bench, instruction: Instruction) {
  void bench.edit((outline) => {
    const { operations, unmeasured_step } = outline.preview;
    const selected = bench.selected.peek();
    const final = operations.findIndex((operation) => operation.step > unmeasured_step);
    const last = final === -1 || instruction.kind === "measure" ? operations.length : final;
    const qubit = operations[selected ?? -1]?.targets[0] ?? 0;
    return insert(outline, placed(instruction, qubit, outline), selected === undefined ? last : selected + 1);
  });
}

/** To the selected gate or else the last, on its first free wire. */
function addControl(bench: Bench, value: boolean) {
  void bench.edit((outline) => {
    const index = bench.selected.peek() ?? outline.items.findLastIndex((item) => item.instruction?.kind === "gate");
    const instruction = outline.items[index]?.instruction;
    if (instruction?.kind !== "gate") return;
    const free = outline.preview.qubits.findIndex((_, qubit) => !operands(instruction).includes(qubit));
    return free === -1 ? undefined : replace(outline, index, withControl(instruction, free, value));
  });
}
