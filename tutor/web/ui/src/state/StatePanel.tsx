import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Preview, State } from "../api/preview";
import type { Figure } from "../api/results";
import type { Outline } from "../circuit/outline";
import { Choice } from "../components/Choice";
import { Sentence } from "../components/Markdown";
import { percent, t } from "../shell/messages";
import type { Bench } from "../workbench/bench";
import { Amplitudes } from "./Amplitudes";
import { Dials } from "./Dials";
import { Histogram } from "./Histogram";
import { Interference } from "./Interference";
import { Matrix } from "./Matrix";
import { amplitudesOf } from "./phase";
import { Reflections } from "./Reflections";
import { Spheres } from "./Spheres";

const USUAL = ["amplitudes", "bloch", "histogram", "matrix"] as const;

export type View = (typeof USUAL)[number] | Figure;

interface Props {
  bench: Bench;
  outline: Outline;
  opensOn?: View;
  children: ComponentChildren;
}

export function StatePanel({ bench, outline: { preview }, opensOn = "amplitudes", children }: Props) {
  const [view, setView] = useState(opensOn);
  useEffect(() => {
    bench.wantsDetails.value = view === "matrix" || view === "interference";
  }, [bench, view]);
  const views = [...new Set<View>([...(USUAL.some((each) => each === opensOn) ? [] : [opensOn]), ...USUAL])];
  const state = preview.states.find((each) => each.step === bench.step.value);
  return (
    <div class="panel state-panel">
      {children}
      <div class="panel-head">
        <Choice
          label={t("state-view")}
          options={views.map((each) => [each, t(`state-view-${each.replace("_", "-")}`)])}
          value={view}
          onChange={setView}
        />
      </div>
      <div class="state-body">
        {state ? <StateView view={view} state={state} preview={preview} /> : <p class="aside">{preview.note}</p>}
      </div>
    </div>
  );
}

function StateView({ view, state, preview }: { view: View; state: State; preview: Preview }) {
  const [chosen, setChosen] = useState(0);
  const { qubits, details } = preview;
  const { branches, vectors } = state;
  const branch = branches[chosen] ?? branches[0];
  const isRead = state.step >= preview.unmeasured_step && preview.probabilities;
  const isShort = vectors.some((vector) => Math.hypot(...vector) < 0.999);
  const pictures: Record<View, () => ComponentChildren> = {
    amplitudes: () => branch && <Amplitudes amplitudes={amplitudesOf(branch, qubits.length)} />,
    bloch: () => <Spheres names={qubits} vectors={vectors} />,
    histogram: () => (
      <Histogram
        series={[{ name: t(isRead ? "state-bits-read" : "state-qubits-read"), chances: isRead || state.probabilities }]}
      />
    ),
    matrix: () => details && <Matrix details={details} width={qubits.length} />,
    phase_dial: () => <Dials names={qubits} vectors={vectors} />,
    clock_hands: () => <Dials names={qubits} vectors={vectors} clock />,
    interference: () => details && <Interference details={details} width={qubits.length} />,
    reflections: () => <Reflections preview={preview} step={state.step} />,
  };
  return (
    <>
      {branches.length > 1 ? (
        <Branches
          state={state}
          preview={preview}
          chosen={branch === branches[chosen] ? chosen : 0}
          onChoose={setChosen}
        />
      ) : (
        <p class={(branch?.ket.length ?? 0) > 40 ? "state-ket long" : "state-ket"} aria-live="polite">
          <Sentence text={branch?.ket ?? ""} />
        </p>
      )}
      {pictures[view]()}
      {view !== "histogram" && (
        <p class="aside legend">
          {t(view === "bloch" && isShort ? "state-legend-short" : `state-legend-${view.replace("_", "-")}`)}
        </p>
      )}
    </>
  );
}

function Branches(props: { state: State; preview: Preview; chosen: number; onChoose(place: number): void }) {
  const { state, preview, chosen, onChoose } = props;
  const written = new Set(preview.operations.flatMap((each) => (each.step <= state.step ? [each.bit] : [])));
  // A bit that nothing has measured yet is a dot.
  const read = (bits: string) =>
    [...bits].map((bit, place) => (written.has(bits.length - 1 - place) ? bit : "·")).join("");
  return (
    <fieldset class="branches">
      <legend>{t("state-branches", { count: state.branches.length, others: state.other_branches })}</legend>
      {state.branches.map((branch, place) => (
        <button type="button" aria-pressed={place === chosen} onClick={() => onChoose(place)}>
          <code>{read(branch.bits)}</code>
          <span class="chance">{percent(branch.probability)}</span>
          <Sentence text={branch.ket} />
        </button>
      ))}
    </fieldset>
  );
}
