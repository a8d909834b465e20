import type { Operation, Preview, State } from "../api/preview";
import { decimal, percent, t } from "../shell/messages";
import { useUnwound } from "./motion";
import { amplitudesOf, phaseColour, TINY } from "./phase";

const HEIGHT = 62;

/** Grover's two pictures: signed amplitudes about their mean, and the state in the plane of right and wrong. */
export function Reflections({ preview, step }: { preview: Preview; step: number }) {
  const {
    states,
    operations,
    qubits: { length: width },
  } = preview;
  const rows = new Map(states.map((state) => [state.step, realAmplitudes(state, width)]));
  const now = rows.get(step);
  if (!now) return <p class="aside">{t("state-no-reflections")}</p>;
  const marked = markedIn(rows, operations);
  const earlier = [...rows].flatMap(([each, row]) => (each < step && row ? [row] : []));
  return (
    <div class="reflections">
      <Bars amplitudes={now} width={width} />
      {marked && <Plane now={now} earlier={earlier} marked={marked} />}
    </div>
  );
}

function Bars({ amplitudes, width }: { amplitudes: number[]; width: number }) {
  const mean = amplitudes.reduce((sum, each) => sum + each, 0) / amplitudes.length;
  const pitch = 200 / amplitudes.length;
  const label = (index: number) => index.toString(2).padStart(width, "0");
  const spoken = amplitudes.map((each, index) => `${label(index)}: ${decimal(each, 2)}`).join(" ; ");
  return (
    <figure>
      <svg viewBox="0 -68 200 150" role="img" aria-label={spoken}>
        {amplitudes.map((each, index) => (
          <g key={index} transform={`translate(${pitch * (index + 0.5)})`}>
            <rect
              class="signed"
              x={-pitch * 0.3}
              width={pitch * 0.6}
              height={HEIGHT}
              style={{ transform: `scaleY(${-each})`, fill: phaseColour([each, 0]) }}
            />
            {width <= 3 && <text y="74">{label(index)}</text>}
          </g>
        ))}
        <line class="guide" x2="200" />
        <line class="mean" x2="200" style={{ transform: `translateY(${-HEIGHT * mean}px)` }} />
      </svg>
      <figcaption>{t("state-mean", { mean: decimal(mean, 2) })}</figcaption>
    </figure>
  );
}

function Plane({ now, earlier, marked }: { now: number[]; earlier: number[][]; marked: boolean[] }) {
  const along = (row: number[], side: boolean) => {
    const parts = row.filter((_, index) => marked[index] === side);
    return parts.reduce((sum, each) => sum + each, 0) / Math.sqrt(parts.length);
  };
  const point = (row: number[]): [number, number] => [along(row, false), along(row, true)];
  const [x, y] = point(now);
  const angle = useUnwound(Math.atan2(y, x));
  const [mirrorX, mirrorY] = point(now.map(() => 1 / Math.sqrt(now.length)));
  const chance = now.reduce((sum, each, index) => sum + (marked[index] ? each * each : 0), 0);
  return (
    <figure>
      <svg viewBox="-85 -78 170 150" aria-hidden="true">
        <circle class="globe" r={HEIGHT} />
        <path class="guide" d={`M${-HEIGHT} 0H${HEIGHT}M0 ${-HEIGHT}V${HEIGHT}`} />
        <line class="mean" x1={-HEIGHT * mirrorX} y1={HEIGHT * mirrorY} x2={HEIGHT * mirrorX} y2={-HEIGHT * mirrorY} />
        <text y="-70">{t("state-marked")}</text>
        <text x="38" y="9">
          {t("state-others")}
        </text>
        {earlier
          .map(point)
          .filter((each) => Math.hypot(...each) > 0.999)
          .map(([pastX, pastY]) => (
            <circle class="past" cx={HEIGHT * pastX} cy={-HEIGHT * pastY} r="3" />
          ))}
        <g class="hand" style={{ transform: `rotate(${-angle}rad) scale(${Math.hypot(x, y)})` }}>
          <line x2={HEIGHT - 8} />
          <path d={`M${HEIGHT} 0l-11 -5v10z`} />
        </g>
      </svg>
      <figcaption>{t("state-success", { chance: percent(chance) })}</figcaption>
    </figure>
  );
}

function realAmplitudes({ branches }: State, width: number): number[] | undefined {
  const [branch, ...others] = branches;
  if (!branch || others.length || width > 5 || branch.amplitudes.some(([, , im]) => Math.abs(im) > TINY)) return;
  return amplitudesOf(branch, width).map(([, [re]]) => re);
}

/** The signs that a defined gate, the oracle, changes in the uniform state. With no such step, nothing is guessed. */
function markedIn(rows: Map<number, number[] | undefined>, operations: Operation[]): boolean[] | undefined {
  const isNear = (one: number, other: number) => Math.abs(one - other) < 1e-4;
  for (const { step } of operations.filter((operation) => operation.defined)) {
    const [before, after] = [rows.get(step - 1), rows.get(step)];
    const height = before?.[0] ?? 0;
    if (!before?.every((each) => isNear(each, height)) || !after?.every((each) => isNear(each * each, height * height)))
      continue;
    const marked = after.map((each) => isNear(each, -height));
    if (marked.includes(true) && marked.includes(false)) return marked;
  }
}
