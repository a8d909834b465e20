import { redo, undo } from "@codemirror/commands";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { familyOf } from "../circuit/gates";
import type { Outline } from "../circuit/outline";
import { operands } from "../circuit/syntax";
import { IconButton } from "../components/Icon";
import { Sentence } from "../components/Markdown";
import { Refused } from "../components/Status";
import { t } from "../shell/messages";
import { StatePanel, type View } from "../state/StatePanel";
import type { Bench } from "./bench";
import { CodePanel } from "./CodePanel";
import { Diagram, spoken } from "./Diagram";
import { Dragging } from "./dragging";
import { Given } from "./Given";
import { ControlDot, Glyph } from "./Glyph";
import { Inspector } from "./Inspector";
import { Palette } from "./Palette";
import { Stepper } from "./Stepper";

interface Props {
  bench: Bench;
  /** False leaves a figure: the diagram and the state, to step through. */
  editable?: boolean;
  /** The view of the state that it opens on. */
  view?: View;
  /** Whether qubits can be added and taken away. */
  resizable?: boolean;
  /** Ctrl+Enter. */
  onSubmit?(): void;
  /** Shown under the diagram: what can be done with the circuit, and what came of it. */
  children?: ComponentChildren;
}

export function Workbench({ bench, editable = true, view, resizable, onSubmit, children }: Props) {
  const dragging = useMemo(() => new Dragging(bench), [bench]);
  const outline = bench.outline.value;
  const selected = outline?.items[bench.selected.value ?? -1];

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") bench.selected.value = undefined;
    if (!(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    if (event.key === "Enter") onSubmit?.();
    else if (event.key.toLowerCase() === "z" && !(event.target as Element).matches("input.code")) {
      (event.shiftKey ? redo : undo)(bench.view);
    } else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for buttons that are inside it.
    <div
      class={editable ? "workbench" : "workbench figure"}
      aria-busy={!bench.isCurrent.value && !bench.isStuck.value}
      onKeyDown={onKeyDown}
    >
      <div class="panel board">
        {editable && outline?.preview.idle_qubits === 0 && (
          <Palette bench={bench} dragging={dragging} outline={outline} />
        )}
        {outline ? (
          <Diagram bench={bench} outline={outline} dragging={editable ? dragging : undefined} />
        ) : (
          <p class="waiting">{t(bench.errors.value.length ? "bench-mend-first" : "page-loading")}</p>
        )}
        {!!outline?.preview.other_operations && (
          <p class="waiting">{t("bench-more-operations", { count: outline.preview.other_operations })}</p>
        )}
        {editable && outline && <Glance bench={bench} outline={outline} />}
        <Given bench={bench} />
        {editable && (
          <div class="board-foot">
            {outline && <Inspector bench={bench} outline={outline} />}
            <Tools bench={bench} outline={resizable ? outline : undefined} />
          </div>
        )}
      </div>
      {bench.refusal.value?.code !== "server_away" && <Refused refusal={bench.refusal.value} />}
      {children}
      <div class="panels">
        {outline && (
          <StatePanel bench={bench} outline={outline} opensOn={view}>
            <Stepper bench={bench} outline={outline} />
          </StatePanel>
        )}
        {editable && <CodePanel bench={bench} />}
      </div>
      <Carried dragging={dragging} />
      <span class="unseen" role="status">
        {outline && selected && spoken(selected.operation, outline)}
      </span>
    </div>
  );
}

/** Where a small screen or a verdict pushes the state out of sight, its ket stays under the hand. */
function Glance({ bench, outline }: { bench: Bench; outline: Outline }) {
  const [branch, other] = outline.preview.states.find((state) => state.step === bench.step.value)?.branches ?? [];
  return (
    <p class="glance" aria-hidden="true">
      {!other && <Sentence text={branch?.ket ?? ""} />}
    </p>
  );
}

function Tools({ bench, outline }: { bench: Bench; outline?: Outline }) {
  const history = bench.history.value;
  const resize = (by: 1 | -1) =>
    bench.edit((now) => {
      const changes = now.syntax.resize(now, by);
      return changes && { changes };
    });
  const last = (outline?.preview.qubits.length ?? 0) - 1;
  // A statement on the whole register shrinks with it.
  const lastIsUsed = outline?.preview.operations.some((each) => operands(each).includes(last) && /\d/.test(each.text));
  return (
    <span class="tools">
      {outline?.syntax.resize(outline, 1) && (
        <>
          <IconButton
            icon="minus"
            label={t("bench-remove-qubit")}
            disabled={last < 1 || lastIsUsed}
            onClick={() => resize(-1)}
          />
          <span class="aside">{t("page-qubits", { count: last + 1 })}</span>
          <IconButton icon="plus" label={t("bench-add-qubit")} onClick={() => resize(1)} />
        </>
      )}
      <IconButton icon="undo" label={t("bench-undo")} disabled={!history.undo} onClick={() => undo(bench.view)} />
      <IconButton icon="redo" label={t("bench-redo")} disabled={!history.redo} onClick={() => redo(bench.view)} />
      <IconButton
        icon="restart"
        label={t("bench-restart")}
        disabled={bench.text.value === bench.starter}
        onClick={() => bench.setText(bench.starter)}
      />
    </span>
  );
}

/** What the pointer carries. Away from the diagram, an operation shows that letting go deletes it. */
function Carried({ dragging }: { dragging: Dragging }) {
  const drag = dragging.current.value;
  if (!drag) return null;
  const { load, x, y, drop } = drag;
  const control =
    load.kind === "operation" ? load.instruction.controls.find((each) => each.qubit === load.qubit) : undefined;
  const family = load.kind === "control" ? "readout" : familyOf(load.instruction);
  const leaving = load.kind === "operation" && !drop ? "leaving" : "";
  return (
    <span class={`carried box ${family} ${leaving}`} style={{ left: `${x}px`, top: `${y}px` }} aria-hidden="true">
      {load.kind === "control" || control ? (
        <ControlDot value={load.kind === "control" ? load.value : !!control?.value} />
      ) : (
        <Glyph instruction={load.instruction} />
      )}
    </span>
  );
}
