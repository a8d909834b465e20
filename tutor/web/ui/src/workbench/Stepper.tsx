import { useEffect, useState } from "preact/hooks";
import type { Outline } from "../circuit/outline";
import { IconButton } from "../components/Icon";
import { t } from "../shell/messages";
import type { Bench } from "./bench";

const STEP_MS = 900;

export function Stepper({ bench, outline }: { bench: Bench; outline: Outline }) {
  const { num_steps: last, unmeasured_step: end, operations } = outline.preview;
  const step = bench.step.value;
  const [playing, setPlaying] = useState(false);
  // Back at the end, the state follows the circuit again as it grows.
  const show = (chosen: number) => {
    bench.chosenStep.value = chosen === end ? undefined : chosen;
  };
  useEffect(() => {
    if (!playing) return;
    if (step >= end) return setPlaying(false);
    const timer = setTimeout(() => show(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, end]);
  function play() {
    if (!playing && step >= end) show(0);
    setPlaying(!playing);
  }
  const first = operations.find((operation) => operation.step === step);
  const statement = first?.condition ?? first?.text;
  const place = step ? t("bench-after") : t("bench-start");
  return (
    <div class="stepper">
      <IconButton
        icon={playing ? "pause" : "play"}
        label={t(playing ? "bench-pause" : "bench-play")}
        disabled={!end}
        onClick={play}
      />
      <IconButton icon="left" label={t("bench-step-back")} disabled={step === 0} onClick={() => show(step - 1)} />
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={t("bench-step")}
        aria-valuetext={`${step}/${last}, ${place} ${statement ?? ""}`}
        onInput={(event) => show(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="right" label={t("bench-step-on")} disabled={step === last} onClick={() => show(step + 1)} />
      <span class="place">
        {place} {statement && <code>{statement}</code>}
      </span>
    </div>
  );
}
