// One way to drag for mouse, pen and finger, and what letting go does.

import { signal } from "@preact/signals";
import { insert, move, remove, replace } from "../circuit/edits";
import { placed, rewired, withControl, withoutControl } from "../circuit/gates";
import { type Drop, dropAt, type Layout, layoutOf, ROW } from "../circuit/layout";
import type { Outline } from "../circuit/outline";
import { type Instruction, operands } from "../circuit/syntax";
import type { Bench } from "./bench";

const START_PX = 5;
const REACH_PX = 36;

export type Load =
  | { kind: "tile"; instruction: Instruction }
  | { kind: "control"; value: boolean }
  /** An operation of the circuit, held by its part on `qubit`. */
  | { kind: "operation"; index: number; qubit: number; instruction: Instruction };

export interface Drag {
  load: Load;
  x: number;
  y: number;
  /** Absent away from the diagram. `host` is the gate that a control would join. */
  drop?: Drop & { host?: number };
}

export class Dragging {
  readonly current = signal<Drag | undefined>(undefined);
  /** Set by the diagram. */
  surface?: { element: HTMLElement; width: number };

  constructor(private readonly bench: Bench) {}

  /** Nothing happens until the pointer moves, so that a press is still a click. */
  start(press: PointerEvent, load: Load) {
    // A new gate may set off while the last edit is still being drawn. An operation's index would then change.
    const isReady = load.kind === "operation" ? this.bench.isCurrent.peek() : !this.bench.isStuck.peek();
    if (press.button !== 0 || !isReady) return;
    const listening = new AbortController();
    const { signal } = listening;
    const stop = () => {
      listening.abort();
      this.current.value = undefined;
    };
    const moved = ({ clientX: x, clientY: y }: PointerEvent) => {
      if (!this.current.peek() && Math.hypot(x - press.clientX, y - press.clientY) < START_PX) return;
      this.current.value = { load, x, y, drop: this.#dropFor(load, x, y) };
    };
    const released = ({ clientX: x, clientY: y }: PointerEvent) => {
      const hasMoved = !!this.current.peek();
      stop();
      if (!hasMoved) return;
      swallowClick();
      this.#letGo(load, x, y);
    };
    addEventListener("pointermove", moved, { signal });
    addEventListener("pointerup", released, { signal });
    addEventListener("pointercancel", stop, { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && stop(), { signal });
  }

  #dropFor(load: Load, clientX: number, clientY: number): Drag["drop"] {
    const outline = this.bench.outline.peek();
    const scroller = this.surface?.element.parentElement;
    if (!outline || !this.surface || !scroller) return;
    const { element, width } = this.surface;
    const layout = layoutOf(outline, width, true);
    const frame = scroller.getBoundingClientRect();
    const isNear = (value: number, low: number, high: number) => value > low - REACH_PX && value < high + REACH_PX;
    if (!isNear(clientX, frame.left - REACH_PX, frame.right) || !isNear(clientY, frame.top, frame.bottom)) return;
    if (clientX > frame.right - REACH_PX) scroller.scrollLeft += 8;
    if (clientX < frame.left + REACH_PX) scroller.scrollLeft -= 8;
    const { left, top } = element.getBoundingClientRect();
    const drop = dropAt(outline, layout, clientX - left, clientY - top);
    if (load.kind !== "control") return drop;
    return controlDrop(outline, layout, clientX - left, drop.qubit, this.bench.selected.peek());
  }

  #letGo(load: Load, x: number, y: number) {
    const [seen, dropped] = [this.bench.outline.peek(), this.#dropFor(load, x, y)];
    const edit = (outline: Outline) => {
      const isAsSeen = outline.text === seen?.text;
      if (!isAsSeen && load.kind === "operation") return;
      const drop = isAsSeen ? dropped : this.#dropFor(load, x, y);
      if (load.kind === "tile")
        return drop && insert(outline, placed(load.instruction, drop.qubit, outline), drop.before);
      if (load.kind === "control") {
        const host = outline.items[drop?.host ?? -1]?.instruction;
        return drop && host && replace(outline, drop.host ?? -1, withControl(host, drop.qubit, load.value));
      }
      const { index, qubit } = load;
      const instruction = outline.items[index]?.instruction ?? load.instruction;
      if (drop) return move(outline, index, rewired(instruction, qubit, drop.qubit), drop.before);
      if (instruction.targets.includes(qubit)) return remove(outline, index);
      return replace(outline, index, withoutControl(instruction, qubit));
    };
    void this.bench.edit(edit, { qubit: dropped?.qubit });
  }
}

/** The nearest gate, across and then along the wires, that can take a control. In a column, the selected one. */
function controlDrop(
  { items }: Outline,
  { columns }: Layout,
  x: number,
  qubit: number,
  selected?: number,
): Drag["drop"] {
  const offers = columns.flatMap(({ left, width, members }) =>
    members.flatMap((host) => {
      const instruction = items[host]?.instruction;
      if (instruction?.kind !== "gate" || operands(instruction).includes(qubit)) return [];
      const centre = left + width / 2;
      const apart = host === selected ? 0 : Math.min(...operands(instruction).map((each) => Math.abs(each - qubit)));
      return Math.abs(centre - x) < width ? [{ host, x: centre, distance: Math.abs(centre - x) * ROW + apart }] : [];
    }),
  );
  const [best] = offers.sort((one, other) => one.distance - other.distance);
  return best && { qubit, before: best.host, host: best.host, x: best.x };
}

/** A drag that ends where it began is not a click too. */
function swallowClick() {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
