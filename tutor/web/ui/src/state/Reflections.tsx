import type { State } from "../api/preview";
import { decimal, percent, t } from "../shell/messages";
import { useUnwound } from "./motion";
import { amplitudesOf, TINY } from "./phase";

const HEIGHT = 62;

/** Grover's two pictures: signed amplitudes about their mean, and the state in the plane of right and wrong. */
export function Reflections({ states, step, width }: { states: State[]; step: number; width: number }) {
  const rows = new Map(states.map((state) => [state.step, realAmplitudes(state, width)]));
  const now = rows.get(step);
  if (!now) return <p class="aside">{t("state-no-reflections")}</p>;
  const marked = markedIn([...rows.values()]);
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
              class={each < 0 ? "signed negative" : "signed"}
              x={-pitch * 0.3}
              width={pitch * 0.6}
              height={HEIGHT}
              style={{ transform: `scaleY(${-each})` }}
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

/** The signs that the oracle changed: those of the last uniform state with mixed signs before the sizes first move. */
function markedIn(rows: (number[] | undefined)[]): boolean[] | undefined {
  const isUniform = (row?: number[]) => !!row?.every((each) => Math.abs(each * each * row.length - 1) < 1e-3);
  const first = rows.findIndex(isUniform);
  const moved = rows.findIndex((row, place) => place > first && !isUniform(row));
  const signs = first === -1 ? undefined : rows.at(moved === -1 ? -1 : moved - 1)?.map((each) => each < 0);
  const count = signs?.filter(Boolean).length ?? 0;
  if (!signs || count === 0 || count === signs.length) return;
  return 2 * count <= signs.length ? signs : signs.map((sign) => !sign);
}
