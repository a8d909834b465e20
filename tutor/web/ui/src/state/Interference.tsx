import type { Complex, Details } from "../api/preview";
import { decimal, t } from "../shell/messages";
import { bitsOf, phaseColour, phaseText, size, TINY } from "./phase";

const SCALE = 62;

/** For each outcome, what each earlier amplitude gives to it in this step, laid end to end. */
export function Interference({ details, width }: { details: Details; width: number }) {
  if (!details.paths) return <p class="aside">{t("state-no-paths")}</p>;
  return (
    <div class="paths">
      {details.paths.map((given, outcome) => (
        <Sum given={given} outcome={outcome} width={width} />
      ))}
    </div>
  );
}

function Sum({ given, outcome, width }: { given: Complex[]; outcome: number; width: number }) {
  const arrows: { from: Complex; part: Complex; source: number }[] = [];
  let sum: Complex = [0, 0];
  given.forEach((part, source) => {
    if (size(part) < TINY) return;
    arrows.push({ from: sum, part, source });
    sum = [sum[0] + part[0], sum[1] + part[1]];
  });
  const whole = arrows.reduce((total, { part }) => total + size(part), 0);
  const effect = size(sum) < TINY ? "cancel" : size(sum) > whole - 1e-4 ? "add" : "partly";
  // Each arrow is set a little lower than the last, so that one that comes back does not hide it.
  const lowered = (place: number) => (place - arrows.length / 2) * Math.min(11, 30 / arrows.length);
  return (
    <figure>
      <svg viewBox="-76 -66 152 132" aria-hidden="true">
        <path class="guide" d={`M${-SCALE} 0H${SCALE}M0 ${-SCALE}V${SCALE}`} />
        <circle class="guide behind" r={SCALE} />
        {arrows.map(({ from, part }, place) => (
          <Arrow from={from} part={part} down={lowered(place) - 5} colour={phaseColour(part)} />
        ))}
        {size(sum) > TINY && <Arrow from={[0, 0]} part={sum} down={lowered(arrows.length)} colour="var(--ink)" />}
        {size(sum) < TINY && <circle class="hub" r="3" />}
      </svg>
      <figcaption>
        <span class="ket">|{bitsOf(outcome, width)}⟩</span>{" "}
        {arrows.length > 1 && <strong>{t("state-paths", { effect })}</strong>}
        <span class="sum">
          {arrows.length > 1 &&
            arrows.length <= 4 &&
            `${arrows
              .map(({ part }) => written(part))
              .join(" + ")
              .replaceAll("+ −", "− ")} = `}
          {written(sum)}
        </span>
      </figcaption>
    </figure>
  );
}

function Arrow({ from, part, down, colour }: { from: Complex; part: Complex; down: number; colour: string }) {
  const [length, degrees] = [SCALE * size(part), (-Math.atan2(part[1], part[0]) * 180) / Math.PI];
  const transform = `translate(${SCALE * from[0]} ${down - SCALE * from[1]}) rotate(${degrees})`;
  return (
    <g class="hand" transform={transform} style={{ color: colour }}>
      <line x2={Math.max(0, length - 6)} />
      <path d={`M${length} 0l-8 -4v8z`} />
    </g>
  );
}

function written(amplitude: Complex): string {
  return Math.abs(amplitude[1]) < TINY
    ? decimal(amplitude[0], 2)
    : `${decimal(size(amplitude), 2)}∠${phaseText(amplitude)}`;
}
