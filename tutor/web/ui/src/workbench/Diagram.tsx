import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Operation } from "../api/preview";
import { columnOf, type Layout, layoutOf, ROW, span } from "../circuit/layout";
import type { Outline } from "../circuit/outline";
import { arrowThroughButtons } from "../components/focus";
import { t } from "../shell/messages";
import { discard, shift, slide } from "./actions";
import type { Bench } from "./bench";
import type { Dragging } from "./dragging";
import { OperationShape } from "./OperationShape";

interface Props {
  bench: Bench;
  outline: Outline;
  /** Without it, the diagram is only looked at and stepped through. */
  dragging?: Dragging;
  /** Whether there is a state to show for a step. */
  steps?: boolean;
}

export function Diagram({ bench, outline, dragging, steps = true }: Props) {
  const { qubits, bits, operations } = outline.preview;
  const scroller = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const width = useWidth(scroller);
  const layout = useMemo(() => layoutOf(outline, width, !!dragging), [outline, width, dragging]);
  const help = useId();
  const [selected, step, drag] = [bench.selected.value, bench.step.value, dragging?.current.value];
  const hadFocus = !!surface.current?.contains(document.activeElement);
  const isStepping = steps && bench.chosenStep.value !== undefined;
  const playhead = playheadAt(layout, operations, step);

  useLayoutEffect(() => {
    if (dragging && surface.current) dragging.surface = { element: surface.current, width };
  }, [dragging, width]);
  // An edit makes new buttons: the keyboard follows the operation that it moved.
  useLayoutEffect(() => {
    const buttons = [...(surface.current?.querySelectorAll("button") ?? [])];
    const target = buttons[selected ?? -1];
    if (hadFocus && !surface.current?.contains(document.activeElement)) (buttons.at(-1) ?? scroller.current)?.focus();
    if (hadFocus) target?.focus();
    if (target) reveal(scroller.current, target.offsetLeft + target.offsetWidth / 2);
  }, [outline, selected]);
  useLayoutEffect(() => {
    if (isStepping) reveal(scroller.current, playhead);
  }, [step]);

  function onKeyDown(event: KeyboardEvent) {
    const action = dragging && KEYS[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
    if (!action) return arrowThroughButtons(event);
    event.preventDefault();
    const index = Number((event.target as HTMLElement).dataset.index);
    if (bench.isCurrent.peek()) bench.selected.value = index;
    void action(bench);
  }

  function onPress(event: PointerEvent, index: number) {
    const instruction = outline.items[index]?.instruction;
    const part = (event.target as Element).closest<HTMLElement>("[data-qubit]");
    if (instruction && part)
      dragging?.start(event, { kind: "operation", index, instruction, qubit: Number(part.dataset.qubit) });
  }

  function onClick(index: number, operation: Operation) {
    if (dragging) bench.selected.value = index;
    else if (steps) bench.chosenStep.value = operation.step;
  }

  return (
    <div class={bench.isStuck.value ? "diagram stale" : "diagram"}>
      <div class="wire-names" aria-hidden="true">
        {qubits.map((name) => (
          <span title={name}>{name}</span>
        ))}
      </div>
      <div class="diagram-scroller" ref={scroller} tabIndex={operations.length ? -1 : 0}>
        <div
          class="surface"
          ref={surface}
          role="toolbar"
          aria-label={t("bench-diagram", { count: qubits.length })}
          aria-describedby={dragging && help}
          style={{ width: `${layout.width}px`, height: `${qubits.length * ROW}px` }}
          onKeyDown={onKeyDown}
        >
          {dragging && !drag && outline.preview.unmeasured_step === 0 && (
            <span class="invitation" style={{ left: `${layout.spare.left}px`, width: `${layout.spare.width - 12}px` }}>
              <span>{t("bench-invitation")}</span>
            </span>
          )}
          {isStepping && <span class="playhead" style={{ left: `${playhead}px` }} />}
          {layout.columns.flatMap(({ left, width, members }) =>
            members.map((index) => {
              const operation = operations[index] as Operation;
              const [top, bottom] = span(operation);
              const blamed = bench.blamedLines.value.includes(operation.line);
              const marks = {
                selected: index === selected,
                pointed: operation.line === bench.pointedLine.value,
                blamed,
                later: isStepping && operation.step > step,
                movable: dragging && outline.items[index]?.instruction,
                lifted: drag?.load.kind === "operation" && drag.load.index === index,
              };
              return (
                <button
                  type="button"
                  key={index}
                  class={["operation", ...Object.entries(marks).flatMap(([name, on]) => (on ? [name] : []))].join(" ")}
                  style={{
                    left: `${left}px`,
                    width: `${width}px`,
                    top: `${top * ROW}px`,
                    height: `${(bottom - top + 1) * ROW}px`,
                  }}
                  data-index={index}
                  tabIndex={index === (selected ?? 0) ? 0 : -1}
                  onPointerDown={(event) => onPress(event, index)}
                  onClick={() => onClick(index, operation)}
                  onPointerEnter={() => (bench.pointedLine.value = operation.line)}
                  onPointerLeave={() => (bench.pointedLine.value = undefined)}
                  onFocus={() => (bench.pointedLine.value = operation.line)}
                  onBlur={() => (bench.pointedLine.value = undefined)}
                >
                  <OperationShape operation={operation} bits={bits} />
                  <span class="unseen">{spoken(operation, outline) + (blamed ? ` ${t("bench-blamed")}` : "")}</span>
                </button>
              );
            }),
          )}
          {drag?.drop && (
            <span
              class={drag.drop.isBetween ? "landing between" : "landing"}
              style={{ left: `${drag.drop.x}px`, top: `${drag.drop.qubit * ROW}px` }}
            />
          )}
        </div>
      </div>
      <span id={help} hidden>
        {t("bench-keys")}
      </span>
    </div>
  );
}

const KEYS: Record<string, (bench: Bench) => Promise<void>> = {
  Delete: discard,
  Backspace: discard,
  "Shift+ArrowLeft": (bench) => shift(bench, -1),
  "Shift+ArrowRight": (bench) => shift(bench, 1),
  "Shift+ArrowUp": (bench) => slide(bench, -1),
  "Shift+ArrowDown": (bench) => slide(bench, 1),
};

export function spoken(operation: Operation, { preview }: Outline): string {
  const named = (qubits: number[]) => qubits.map((qubit) => preview.qubits[qubit]).join(", ");
  const { name, note, targets, controls = [], condition, line } = operation;
  return [
    t("bench-operation", { name: note ? `${name}(${note})` : name, qubits: named(targets) }),
    ...controls.map(({ qubit, value }) =>
      t("bench-operation-control", { qubit: named([qubit]), value: Number(value) }),
    ),
    ...(condition ? [condition] : []),
    t("bench-line", { line: String(line) }),
  ].join(", ");
}

function playheadAt({ columns }: Layout, operations: Operation[], step: number): number {
  const column = columnOf(
    columns,
    operations.findLastIndex((operation) => operation.step <= step),
  );
  return column ? column.left + column.width : 8;
}

/** Along the wires only: the page itself stays where it is. */
function reveal(scroller: HTMLElement | null, x: number) {
  if (scroller && (x < scroller.scrollLeft + 24 || x > scroller.scrollLeft + scroller.clientWidth - 24)) {
    scroller.scrollLeft = x - scroller.clientWidth / 2;
  }
}

function useWidth(element: { current: HTMLElement | null }): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(Math.floor(element.current?.getBoundingClientRect().width ?? 0));
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return width;
}
