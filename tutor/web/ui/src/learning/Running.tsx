// Shots of a circuit: on the ideal simulator, with noise or, once confirmed, at IBM.

import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { finished } from "../api/jobs";
import type { Run } from "../api/results";
import { call, serverIsHttp } from "../api/tools";
import { Icon, IconButton } from "../components/Icon";
import { Sentence } from "../components/Markdown";
import { Refused } from "../components/Status";
import { percent, t } from "../shell/messages";
import { Histogram, shares } from "../state/Histogram";
import type { Bench } from "../workbench/bench";
import { HardwareDialog } from "./HardwareDialog";

export function useRun(bench: Bench, exerciseId?: string, opensWith?: Run) {
  const [result, setResult] = useState(opensWith);
  const [circuitRun, setCircuitRun] = useState(bench.text.peek());
  const [backend, setBackend] = useState("local");
  const [confirming, setConfirming] = useState(false);
  const action = useAction();
  function start() {
    if (backend === "ibm") return setConfirming(true);
    void action.run(async () => {
      const circuit = await bench.settledText();
      setResult(await finished(await call("run_circuit", { circuit, backend, inputs: bench.inputs() })));
      setCircuitRun(circuit);
    });
  }
  const dialog = confirming && (
    <HardwareDialog
      given={{ circuit: bench.text.value, inputs: bench.inputs(), exercise_id: exerciseId }}
      onClose={() => setConfirming(false)}
    />
  );
  const isOld = circuitRun !== bench.text.value;
  return { result, isOld, backend, setBackend, action, start, dialog, dismiss: () => setResult(undefined) };
}

type Running = ReturnType<typeof useRun>;

export function RunButton({ running }: { running: Running }) {
  const backends = ["local", "noisy", ...(serverIsHttp() ? ["ibm"] : [])];
  return (
    <span class="split">
      <button type="button" class="button" aria-busy={running.action.busy} onClick={running.start}>
        <Icon name="play" /> {t("page-run")}
      </button>
      <select
        aria-label={t("page-backend")}
        value={running.backend}
        onChange={(event) => running.setBackend(event.currentTarget.value)}
      >
        {backends.map((backend) => (
          <option value={backend}>{t("page-backend-name", { backend })}</option>
        ))}
      </select>
    </span>
  );
}

export function RunResult({ running }: { running: Running }) {
  return (
    <>
      <Refused refusal={running.action.refusal} />
      <div class="outcome" role="status">
        {running.result && (
          <div class="panel run">
            <IconButton icon="cross" label={t("page-close")} onClick={running.dismiss} />
            {running.isOld && <p class="aside">{t("page-verdict-old")}</p>}
            <Counts run={running.result} />
          </div>
        )}
      </div>
      {running.dialog}
    </>
  );
}

export function Counts({ run }: { run: Run }) {
  const { counts = {}, probabilities, fidelity, explanation, warnings = [] } = run;
  const shots = Object.values(counts).reduce((sum, count) => sum + count, run.other_shots ?? 0);
  const series = [
    {
      name: t("page-shots", { shots, backend: run.device ?? t("page-backend-name", { backend: run.backend ?? "" }) }),
      chances: shares(counts, shots),
    },
    ...(probabilities ? [{ name: t("page-ideal"), chances: probabilities }] : []),
  ];
  return (
    <div class="stack">
      {shots > 0 && <Histogram series={series} />}
      {fidelity !== undefined && <p>{t("page-fidelity", { fidelity: percent(fidelity) })}</p>}
      {[explanation, ...warnings.map((warning) => warning.message)].map(
        (text) =>
          text && (
            <p class="aside">
              <Sentence text={text} />
            </p>
          ),
      )}
    </div>
  );
}
