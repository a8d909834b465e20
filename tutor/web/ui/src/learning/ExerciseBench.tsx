import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { finished } from "../api/jobs";
import type { Check, Exercise } from "../api/results";
import { call } from "../api/tools";
import { Icon } from "../components/Icon";
import { Code, Markdown, Sentence } from "../components/Markdown";
import { Refused } from "../components/Status";
import { t } from "../shell/messages";
import { syntax } from "../shell/preferences";
import type { Bench } from "../workbench/bench";
import { Workbench } from "../workbench/Workbench";
import { RunButton, RunResult, useRun } from "./Running";
import { blame, Evidence, headed, More, partsOf, Verdict } from "./Verdict";

export interface Checked {
  circuit: string;
  check: Check;
}

interface Props {
  exercise: Pick<Exercise, "id" | "hints_given">;
  bench: Bench;
  /** A verdict that was given before this was shown. */
  opensWith?: Checked;
  onChecked?(checked: Checked): void;
  /** Where to go after a pass. */
  next?: ComponentChildren;
}

export function ExerciseBench({ exercise, bench, opensWith, onChecked, next }: Props) {
  const [checked, setChecked] = useState(opensWith);
  const checking = useAction();
  const help = useHelp(exercise);
  const running = useRun(bench, exercise.id);
  const outcome = useRef<HTMLDivElement>(null);
  const isOld = checked?.circuit !== bench.text.value;
  useEffect(() => {
    if (checked && !isOld) blame(bench, checked.check.diagnosis);
  }, [checked]);
  useEffect(() => {
    if (checked !== opensWith && !checking.busy) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [checked, checking.busy]);

  const submit = () =>
    checking.run(async () => {
      const circuit = await bench.settledText();
      const check = await finished(
        await call("check_exercise", { exercise_id: exercise.id, circuit, inputs: bench.inputs() }),
      );
      setChecked({ circuit, check });
      onChecked?.({ circuit, check });
    });

  return (
    <Workbench bench={bench} onSubmit={submit}>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          aria-busy={checking.busy}
          aria-keyshortcuts="Control+Enter"
          onClick={submit}
        >
          <Icon name="check" /> {t("page-check")}
        </button>
        <RunButton running={running} />
        <span class="spacer" />
        {help.buttons}
      </div>
      <Refused refusal={checking.refusal ?? help.refusal} />
      <div class="outcome" role="status" ref={outcome}>
        {checked && !checking.busy && <Told check={checked.check} bench={bench} isOld={isOld} next={next} />}
      </div>
      <div class="outcome" role="status">
        {help.hints.length > 0 && (
          <ol class="hints">
            {help.hints.map((hint) => (
              <li>
                <Markdown text={hint} />
              </li>
            ))}
          </ol>
        )}
        {help.solution && (
          <div class="panel solution">
            <h3>{t("page-solution")}</h3>
            <Code text={help.solution.circuit} />
            <Markdown text={help.solution.explanation} />
            <button type="button" class="button" onClick={() => bench.setText(help.solution?.circuit ?? "")}>
              {t("page-load-solution")}
            </button>
          </div>
        )}
      </div>
      <RunResult running={running} />
    </Workbench>
  );
}

function Told({ check, bench, isOld, next }: { check: Check; bench: Bench; isOld: boolean; next: ComponentChildren }) {
  const { passed = false, diagnosis, feedback = "" } = check;
  const parts = diagnosis && partsOf(diagnosis);
  const { title, rest } = parts ? { title: undefined, rest: parts.reason } : headed(feedback);
  return (
    <Verdict passed={passed} title={title} isOld={isOld}>
      <p>
        <Sentence text={rest} />
      </p>
      {diagnosis && <Evidence diagnosis={diagnosis} bench={bench} isOld={isOld} />}
      {parts?.more && <More text={parts.more} code={diagnosis?.failing_case} />}
      {passed && next}
    </Verdict>
  );
}

function useHelp(exercise: Props["exercise"]) {
  const [hints, setHints] = useState(exercise.hints_given ?? []);
  const [isLast, setIsLast] = useState(false);
  const [solution, setSolution] = useState<{ circuit: string; explanation: string }>();
  const asking = useAction();
  const given = { exercise_id: exercise.id, syntax: syntax.value };
  const askHint = () =>
    asking.run(async () => {
      const { hint, level, levels } = await call("get_hint", given);
      setHints([...new Set([...hints.slice(0, level - 1), hint])]);
      setIsLast(level === levels);
    });
  const askSolution = () =>
    asking.run(async () => setSolution(solution ? undefined : await call("get_solution", given)));
  const buttons = (
    <>
      <button type="button" class="button quiet" aria-disabled={isLast} onClick={isLast ? undefined : askHint}>
        <Icon name="bulb" /> {t("page-hint")}
      </button>
      <button type="button" class="button quiet" aria-expanded={!!solution} onClick={askSolution}>
        <Icon name="key" /> {t("page-solution")}
      </button>
    </>
  );
  return { hints, solution, buttons, refusal: asking.refusal };
}
