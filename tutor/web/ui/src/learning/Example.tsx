import { useState } from "preact/hooks";
import type { Figure } from "../api/results";
import { Icon } from "../components/Icon";
import { t } from "../shell/messages";
import { useBench } from "../workbench/bench";
import { Workbench } from "../workbench/Workbench";
import { RunButton, RunResult, useRun } from "./Running";

/** Stands in for an example whose live state would answer a prediction. */
export function Veil({ onLift }: { onLift(): void }) {
  return (
    <button type="button" class="veil" onClick={onLift}>
      {t("page-unveil")}
    </button>
  );
}

/** A lesson's example as a figure, which opens into a whole workbench. */
export function Example({ circuit, figure, name }: { circuit: string; figure?: Figure; name: string }) {
  const bench = useBench(circuit, `example:${name}`);
  const [editable, setEditable] = useState(bench.text.peek() !== circuit);
  const running = useRun(bench);
  return (
    <div class="example">
      <Workbench bench={bench} editable={editable} view={figure} />
      <div class="actions">
        <RunButton running={running} />
        <span class="spacer" />
        <button type="button" class="button quiet" aria-expanded={editable} onClick={() => setEditable(!editable)}>
          <Icon name="edit" /> {t("page-change-example")}
        </button>
      </div>
      <RunResult running={running} />
    </div>
  );
}
