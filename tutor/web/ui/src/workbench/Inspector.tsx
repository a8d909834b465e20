import { useRef } from "preact/hooks";
import type { Operation } from "../api/preview";
import { ANGLE_STEPS, angleCode, familyOf, rewired, withoutControl } from "../circuit/gates";
import type { Outline } from "../circuit/outline";
import type { Instruction } from "../circuit/syntax";
import { IconButton } from "../components/Icon";
import { t } from "../shell/messages";
import { change, discard, shift } from "./actions";
import type { Bench } from "./bench";
import { Glyph } from "./Glyph";

/** All that dragging does to the selected operation, and what it cannot: angles and conditions. */
export function Inspector({ bench, outline }: { bench: Bench; outline: Outline }) {
  const item = outline.items[bench.selected.value ?? -1];
  if (!item) return <p class="inspector idle">{t("bench-inspector-idle")}</p>;
  const { operation, instruction } = item;
  if (!instruction) {
    return (
      <p class="inspector idle">
        {t("bench-in-text")}
        <button type="button" class="button quiet" onClick={() => goToLine(bench, operation.line)}>
          {t("bench-go-to-line", { line: String(operation.line) })}
        </button>
      </p>
    );
  }
  const { qubits, bits, syntax } = outline.preview;
  const wire = (label: string, qubit: number) => (
    <Select
      label={label}
      names={qubits}
      value={qubit}
      onChange={(to) => change(bench, (each) => rewired(each, qubit, to))}
    />
  );
  const isAfterMeasurement = outline.items
    .slice(0, bench.selected.value)
    .some((each) => each.operation.bit !== undefined);
  return (
    <fieldset class="inspector" aria-label={t("bench-inspector")}>
      <span class={`box ${familyOf(instruction)}`} aria-hidden="true">
        <Glyph instruction={{ ...instruction, controls: [] }} />
      </span>
      {instruction.controls.map(({ qubit, value }) => (
        <span class="joined">
          {wire(t("bench-control", { value: Number(value) }), qubit)}
          <IconButton
            icon="cross"
            label={t("bench-remove-control")}
            onClick={() => change(bench, (each) => withoutControl(each, qubit))}
          />
        </span>
      ))}
      {qubits.length > 1 &&
        instruction.targets.map((qubit) =>
          wire(t(instruction.controls.length ? "bench-target" : "bench-qubit"), qubit),
        )}
      {instruction.bit !== undefined && (
        <Select
          label={t("bench-bit")}
          names={bits}
          value={instruction.bit}
          onChange={(bit) => change(bench, (each) => ({ ...each, bit }))}
        />
      )}
      {instruction.params.map((_, place) => (
        <Angle bench={bench} operation={operation} instruction={instruction} place={place} />
      ))}
      {instruction.kind === "gate" &&
        syntax !== "openqasm2" &&
        (isAfterMeasurement || instruction.condition !== undefined) && (
          <Select
            label={t("bench-condition")}
            names={[t("bench-always"), ...bits.map((bit) => t("bench-if-bit", { bit }))]}
            value={(instruction.condition ?? -1) + 1}
            onChange={(chosen) => change(bench, (each) => ({ ...each, condition: chosen ? chosen - 1 : undefined }))}
          />
        )}
      <span class="tools">
        <IconButton icon="left" label={t("bench-earlier")} onClick={() => shift(bench, -1)} />
        <IconButton icon="right" label={t("bench-later")} onClick={() => shift(bench, 1)} />
        <IconButton icon="trash" label={t("bench-delete")} onClick={() => discard(bench)} />
      </span>
    </fieldset>
  );
}

function Select(props: { label: string; names: string[]; value: number; onChange(value: number): void }) {
  return (
    <label class="field inline">
      <span>{props.label}</span>
      <select value={props.value} onChange={(event) => props.onChange(Number(event.currentTarget.value))}>
        {props.names.map((name, value) => (
          <option value={value}>{name}</option>
        ))}
      </select>
    </label>
  );
}

function Angle(props: { bench: Bench; operation: Operation; instruction: Instruction; place: number }) {
  const { bench, operation, instruction, place } = props;
  // While an edit is on its way, only the newest position of the slider waits behind it.
  const slider = useRef<{ steps?: number; isWaiting: boolean; isHeld: boolean }>({ isWaiting: false, isHeld: false });
  const withAngle = (each: Instruction, code: string) => ({ ...each, params: each.params.with(place, code) });
  async function turn(steps: number) {
    const { current } = slider;
    current.steps = steps;
    if (current.isWaiting) return;
    current.isWaiting = true;
    const turned = (each: Instruction) => {
      current.isWaiting = false;
      return withAngle(each, angleCode(current.steps ?? steps));
    };
    const continues = current.isHeld;
    current.isHeld = true;
    await change(bench, turned, continues);
    if (current.steps === steps) Object.assign(current, { steps: undefined, isWaiting: false });
  }
  const written = instruction.params[place] ?? "";
  return (
    <span class="angle">
      <input
        type="range"
        min={-ANGLE_STEPS}
        max={2 * ANGLE_STEPS}
        value={slider.current.steps ?? Math.round(((operation.params?.[place] ?? 0) / Math.PI) * ANGLE_STEPS)}
        aria-label={t("bench-angle")}
        aria-valuetext={written}
        onInput={(event) => turn(event.currentTarget.valueAsNumber)}
        onChange={() => (slider.current.isHeld = false)}
      />
      <input
        class="code"
        value={written}
        aria-label={t("bench-angle-code")}
        onChange={({ currentTarget: { value } }) =>
          value.trim() && change(bench, (each) => withAngle(each, value.trim()))
        }
      />
    </span>
  );
}

export function goToLine({ view }: Bench, line: number) {
  const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).from;
  view.dispatch({ selection: { anchor }, scrollIntoView: true });
  view.focus();
}
