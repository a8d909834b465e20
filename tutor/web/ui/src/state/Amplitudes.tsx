import type { Complex } from "../api/preview";
import { percent, t } from "../shell/messages";
import { useUnwound } from "./motion";
import { phase, phaseColour, phaseText, size, TINY } from "./phase";

/** The disc's area is the probability, and the hand points at the phase. */
export function Disc({ amplitude }: { amplitude: Complex }) {
  const angle = useUnwound(phase(amplitude));
  const length = size(amplitude);
  return (
    <svg class="disc" viewBox="-22 -22 44 44" aria-hidden="true" style={{ color: phaseColour(amplitude) }}>
      <circle class="rim" r="20" />
      <circle class="area" r="20" style={{ transform: `scale(${length})` }} />
      {length > TINY && (
        <g class="hand" style={{ transform: `rotate(${-angle}rad)` }}>
          <line x2="20" />
          <circle cx="20" r="2" />
        </g>
      )}
    </svg>
  );
}

export function Amplitudes({ amplitudes }: { amplitudes: [string, Complex][] }) {
  return (
    <ul class={amplitudes.length > 4 ? "amplitudes many" : "amplitudes"} aria-label={t("state-view-amplitudes")}>
      {amplitudes.map(([bits, amplitude]) => (
        <li key={bits} class={size(amplitude) > TINY ? undefined : "zero"}>
          <Disc amplitude={amplitude} />
          <span class="ket">|{bits}⟩</span>
          <span class="figures">
            <span>{percent(size(amplitude) ** 2)}</span>{" "}
            {size(amplitude) > TINY && (
              <span>
                <span class="unseen">{t("state-phase")} </span>
                {phaseText(amplitude)}
              </span>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
