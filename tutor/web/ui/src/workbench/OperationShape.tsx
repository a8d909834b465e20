import type { Operation } from "../api/preview";
import { familyOf, labelOf } from "../circuit/gates";
import { captionOf, ROW, span } from "../circuit/layout";
import { Icon } from "../components/Icon";
import { ControlDot } from "./Glyph";

/** The parts of one operation, each on its wire. `data-qubit` says by which part it was taken. */
export function OperationShape({ operation, bits }: { operation: Operation; bits: string[] }) {
  const [top, bottom] = span(operation);
  const { targets, controls = [] } = operation;
  const caption = captionOf(operation, bits);
  const at = (qubit: number, rows = 1) => ({
    class: "part",
    "data-qubit": qubit,
    style: { top: `${(qubit - top) * ROW}px`, height: `${rows * ROW}px` },
  });
  const isOneBox =
    targets.length > 1 && !isSwap(operation) && targets.every((each, place) => each === (targets[0] ?? 0) + place);
  return (
    <span class={`shape ${familyOf(operation)}`} aria-hidden="true">
      {bottom > top && operation.kind === "gate" && <span class="link" />}
      {controls.map(({ qubit, value }) => (
        <span {...at(qubit)}>
          <ControlDot value={value} />
        </span>
      ))}
      {(isOneBox ? targets.slice(0, 1) : targets).map((qubit, place) => (
        <span {...at(qubit, isOneBox ? targets.length : 1)}>
          <Target operation={operation} place={isOneBox || targets.length === 1 ? undefined : place} />
        </span>
      ))}
      {caption && <span class="caption">{caption}</span>}
    </span>
  );
}

/** `place` numbers the operands of a gate whose wires are apart or out of order. */
function Target({ operation, place }: { operation: Operation; place?: number }) {
  if (operation.kind === "barrier") return <span class="barrier" />;
  if (isSwap(operation)) return <Icon name="cross" />;
  if (operation.name === "x" && operation.controls && !operation.defined && !operation.note) {
    return (
      <span class="plus">
        <Icon name="plus" />
      </span>
    );
  }
  const note = [operation.note, place === undefined ? "" : `#${place + 1}`].filter(Boolean).join(" ");
  return (
    <span class="box">
      {operation.kind === "measure" ? <Icon name="meter" /> : labelOf(operation)}
      {note && <small>{note}</small>}
    </span>
  );
}

function isSwap({ name, defined, note }: Operation): boolean {
  return name === "swap" && !defined && !note;
}
