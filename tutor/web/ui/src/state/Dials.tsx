import type { Complex, Vector } from "../api/preview";
import { decimal, t } from "../shell/messages";
import { useUnwound } from "./motion";
import { phase, phaseColour, phaseText, size } from "./phase";

const PHASES = ["1", "i", "−1", "−i"];
const TURNS = ["0", "¼", "½", "¾"];

/** Each qubit's relative phase, which is its Bloch sphere seen from above. A `clock` counts it in turns. */
export function Dials({ names, vectors, clock }: { names: string[]; vectors: Vector[]; clock?: boolean }) {
  const marks = clock ? 2 ** Math.max(2, Math.min(vectors.length, 5)) : 8;
  return (
    <div class="dials">
      {vectors.map(([x, y], qubit) => (
        <Dial key={qubit} name={names[qubit] ?? ""} hand={[x, y]} marks={marks} clock={clock} />
      ))}
    </div>
  );
}

function Dial({ name, hand, marks, clock }: { name: string; hand: Complex; marks: number; clock?: boolean }) {
  const angle = useUnwound(phase(hand));
  const hasHand = size(hand) > 1e-3;
  const reading = clock ? t("state-turn", { share: turnText(phase(hand) / (2 * Math.PI)) }) : phaseText(hand);
  return (
    <figure>
      <svg viewBox="-70 -68 140 136" aria-hidden="true" style={{ color: phaseColour(hand) }}>
        <circle class="globe" r="48" />
        {Array.from({ length: marks }, (_, mark) => (
          <line class="guide" x1={(4 * mark) % marks ? 44 : 40} x2="48" transform={`rotate(${(360 * mark) / marks})`} />
        ))}
        {(clock ? TURNS : PHASES).map((label, quarter) => (
          <text x={59 * Math.cos((quarter * Math.PI) / 2)} y={-58 * Math.sin((quarter * Math.PI) / 2)}>
            {label}
          </text>
        ))}
        <g class="hand" style={{ transform: `rotate(${-angle}rad) scale(${size(hand)})` }}>
          <line x2="38" />
          <path d="M46 0l-11 -5.5v11z" />
        </g>
        <circle class="hub" r="3" />
      </svg>
      <figcaption>
        <code>{name}</code> {hasHand ? reading : t("state-no-phase")}
      </figcaption>
    </figure>
  );
}

function turnText(share: number): string {
  const parts = [1, 2, 4, 8, 16, 32].find((each) => Math.abs(share * each - Math.round(share * each)) < 1e-4);
  return parts && parts > 1 ? `${Math.round(share * parts)}/${parts}` : decimal(share);
}
