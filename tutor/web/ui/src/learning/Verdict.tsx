import type { ComponentChildren } from "preact";
import type { Complex } from "../api/preview";
import type { Diagnosis } from "../api/results";
import { withBoxes } from "../circuit/qiskit";
import { Icon } from "../components/Icon";
import { Code, Sentence } from "../components/Markdown";
import { t } from "../shell/messages";
import { Amplitudes } from "../state/Amplitudes";
import { Histogram } from "../state/Histogram";
import type { Bench } from "../workbench/bench";

interface Props {
  passed: boolean;
  title?: string;
  /** The circuit has changed since. */
  isOld?: boolean;
  children: ComponentChildren;
}

/** Feedback opens with a few words that can head it: "Right!" */
export function headed(feedback: string): { title?: string; rest: string } {
  const found = feedback.match(/^([^`$*.!]{1,30}[.!])(?:\s+|$)/);
  return { title: found?.[1], rest: feedback.slice(found?.[0].length) };
}

export function Verdict({ passed, title, isOld, children }: Props) {
  return (
    <div class={`verdict ${passed ? "passed" : "failed"}`}>
      <p class="verdict-title">
        <span class="seal">
          <Icon name={passed ? "check" : "bulb"} />
        </span>
        <strong>{title ?? t(passed ? "page-passed" : "page-failed")}</strong>
        {isOld && <span class="aside">{t("page-verdict-old")}</span>}
      </p>
      {children}
    </div>
  );
}

export function blame(bench: Bench, diagnosis?: Diagnosis) {
  bench.selected.value = undefined;
  bench.blamedLines.value = diagnosis?.lines ?? (diagnosis?.line ? [diagnosis.line] : []);
}

/**
 * The message in two: the reason, and what the terminal needs more than the page does (the hidden case to paste, the
 * state line by line). The lines that `Evidence` draws are left out.
 */
export function partsOf({ message, expected, obtained, failing_case }: Diagnosis): { reason: string; more: string } {
  const isDrawn = (line: string) => expected && obtained && [expected, obtained].some((each) => line.endsWith(each));
  const lines = message.split("\n").filter((line, place) => place === 0 || line.startsWith("- ") || !isDrawn(line));
  const firstOfCase = failing_case?.split("\n")[0];
  // Each of those is brought in by a line of its own.
  const cut = lines.findIndex(
    (_, place) =>
      place > 0 && (lines[place + 1]?.startsWith("- ") || (firstOfCase && lines[place + 1] === firstOfCase)),
  );
  return cut === -1
    ? { reason: lines.join("\n"), more: "" }
    : { reason: lines.slice(0, cut).join("\n"), more: lines.slice(cut).join("\n") };
}

export function More({ text, code }: { text: string; code?: string }) {
  const [before = "", after] = code ? text.split(code.trim()) : [text];
  return (
    <details class="more">
      <summary>{t("page-details")}</summary>
      <Sentence text={before.trim()} />
      {code && after !== undefined && <Code text={code} />}
      <Sentence text={after?.trim() ?? ""} />
    </details>
  );
}

/** Expected beside obtained, and the case that shows the difference. */
export function Evidence({ diagnosis, bench, isOld }: { diagnosis: Diagnosis; bench: Bench; isOld?: boolean }) {
  const { failing_case: boxes, initial_state: start } = diagnosis;
  const isPython = bench.outline.value?.preview.syntax === "qiskit";
  const circuit = diagnosis.failing_circuit ?? (boxes && isPython && withBoxes(bench.text.value, boxes));
  // Once the learner has changed the circuit, loading the old one would undo their work.
  const offersCase = circuit && !isOld && circuit !== bench.text.value;
  return (
    <>
      {!isOld && <Comparison diagnosis={diagnosis} />}
      {offersCase && (
        <button type="button" class="button" onClick={() => bench.setText(circuit)}>
          <Icon name="flask" /> {t("page-load-case")}
        </button>
      )}
      {start && bench.given.value.initial_state !== start && (
        <button type="button" class="button" onClick={() => bench.give({ initial_state: start })}>
          <Icon name="flask" /> {t("page-load-input", { state: start })}
        </button>
      )}
    </>
  );
}

function Comparison({ diagnosis }: { diagnosis: Diagnosis }) {
  const { expected, obtained, expected_probabilities: wanted, obtained_probabilities: got } = diagnosis;
  const states = [diagnosis.expected_amplitudes, diagnosis.obtained_amplitudes];
  if (wanted && got && !states[0]) {
    const series = [
      { name: t("page-expected"), chances: wanted },
      { name: t("page-obtained"), chances: got },
    ];
    return (
      <div class="comparison single">
        <Histogram series={series} />
      </div>
    );
  }
  if (!expected || !obtained) return null;
  const outcomes = [...new Set(states.flatMap((state) => Object.keys(state ?? {})))].sort();
  const side = (title: string, text: string, state?: Record<string, Complex>) => (
    <figure>
      <figcaption>{title}</figcaption>
      <Sentence text={text} />
      {state && <Amplitudes amplitudes={outcomes.map((bits) => [bits, state[bits] ?? [0, 0]])} />}
    </figure>
  );
  return (
    <div class="comparison">
      {side(t("page-expected"), expected, states[0])}
      {side(t("page-obtained"), obtained, states[1])}
    </div>
  );
}
