import { useEffect, useId, useRef, useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import type { Answer, Question } from "../api/results";
import { call } from "../api/tools";
import { Icon } from "../components/Icon";
import { Code, Markdown } from "../components/Markdown";
import { Meter, Refused } from "../components/Status";
import { t } from "../shell/messages";
import { keep, recall } from "../shell/storage";
import { useBench } from "../workbench/bench";
import { Diagram } from "../workbench/Diagram";
import { Workbench } from "../workbench/Workbench";
import { blame, Evidence, headed, Verdict } from "./Verdict";

const SYMBOLS: Record<string, string[]> = {
  state: ["|", "⟩", "√", "i", "π"],
  number: ["√", "π", "i", "%"],
  matrix: ["√", "i", ";"],
};

interface Props {
  question: Question;
  onAnswered?(answer: string, verdict: Answer): void;
  onNext(): void;
  /** Whether it came of the learner's own action, so that the keyboard should go to it. */
  takesFocus?: boolean;
}

export function QuestionCard({ question, onAnswered, onNext, takesFocus }: Props) {
  const { question_id, kind, circuit = "" } = question;
  const draft = `answer:${question_id}`;
  const [answer, setAnswer] = useState(kind === "circuit" ? "" : (recall(draft) ?? ""));
  const [verdict, setVerdict] = useState<Answer>();
  const answering = useAction();
  const bench = useBench(circuit, kind === "circuit" ? draft : undefined);
  const [prompt, next] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  useEffect(() => (verdict ? next : takesFocus ? prompt : undefined)?.current?.focus(), [verdict]);

  const send = (given?: string) =>
    answering.run(async () => {
      const text = given ?? (kind === "circuit" ? await bench.settledText() : answer);
      const told = await call("answer_question", { question_id, answer: text });
      keep(draft);
      setVerdict(told);
      blame(bench, told.diagnosis);
      onAnswered?.(text, told);
    });
  function onChange(text: string) {
    setAnswer(text);
    keep(draft, text);
  }

  const isReady = kind === "circuit" || answer.trim() !== "";
  const outline = bench.outline.value;
  // A diagram does not show what is inside a defined gate, nor the loop that made a row of gates.
  const needsCode = outline
    ? outline.items.some((item) => !item.instruction || item.operation.defined)
    : bench.errors.value.length > 0;
  const foot = (
    <>
      {!verdict && (
        <div class="actions">
          <button
            type="button"
            class="button primary"
            disabled={!isReady}
            aria-busy={answering.busy}
            onClick={() => send()}
          >
            {t("page-answer")}
          </button>
          <button type="button" class="button quiet" onClick={() => send("?")}>
            {t("page-dont-know")}
          </button>
        </div>
      )}
      <Refused refusal={answering.refusal} />
      <div class="outcome" role="status">
        {verdict && (
          <Verdict passed={verdict.correct} title={headed(verdict.feedback).title}>
            <Markdown text={headed(verdict.feedback).rest} />
            {verdict.diagnosis && <Evidence diagnosis={verdict.diagnosis} bench={bench} />}
            <button type="button" class="button primary" ref={next} onClick={onNext}>
              {t("page-continue")} <Icon name="arrow" />
            </button>
          </Verdict>
        )}
      </div>
    </>
  );
  const field = { question, value: answer, verdict, onChange };
  return (
    <div class="question stack">
      {question.test && (
        <p class="tally">
          {t("page-test-place", { number: question.test.answered + 1, size: question.test.size })}
          <Meter
            value={question.test.answered + Number(!!verdict)}
            total={question.test.size}
            label={t("page-progress")}
          />
        </p>
      )}
      <div class="prompt" tabIndex={-1} ref={prompt}>
        <Markdown text={question.prompt} />
      </div>
      {kind === "circuit" ? (
        <Workbench bench={bench}>{foot}</Workbench>
      ) : (
        <>
          {circuit && kind !== "line" && (
            <div class="panel given">
              {outline && <Diagram bench={bench} outline={outline} steps={false} />}
              <details open={needsCode}>
                <summary>{t("bench-code")}</summary>
                <Code text={circuit} />
              </details>
            </div>
          )}
          {kind === "choice" || kind === "line" ? (
            <Options {...field} />
          ) : (
            <Typed {...field} onEnter={() => isReady && send()} />
          )}
          {foot}
        </>
      )}
    </div>
  );
}

interface FieldProps {
  question: Question;
  value: string;
  verdict?: Answer;
  onChange(value: string): void;
}

function Options({ question, value, verdict, onChange }: FieldProps) {
  const name = useId();
  const isLine = question.kind === "line";
  const lines = (question.circuit ?? "").split("\n").map((text, place) => ({ id: String(place + 1), text }));
  const options = isLine ? lines.filter((line) => line.text.trim()) : (question.options ?? []);
  const ids = (text = "") => text.split(/[\s,]+/).filter(Boolean);
  const chosen = ids(value);
  const toggled = (id: string) =>
    (chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]).join(", ");
  return (
    <fieldset class={isLine ? "options lines" : "options"} disabled={!!verdict}>
      <legend class="aside">
        {t(isLine ? "page-pick-line" : question.several ? "page-pick-several" : "page-pick-one")}
      </legend>
      {options.map(({ id, text }) => (
        <label class={ids(verdict?.right_answer).includes(id) ? "right" : undefined}>
          <input
            type={question.several ? "checkbox" : "radio"}
            name={name}
            value={id}
            checked={chosen.includes(id)}
            onChange={() => onChange(question.several ? toggled(id) : id)}
          />
          <span class="option-id">{id}</span>
          {isLine ? <code>{text}</code> : <Markdown text={text} />}
          {ids(verdict?.right_answer).includes(id) && <Icon name="check" />}
        </label>
      ))}
    </fieldset>
  );
}

function Typed({ question, value, verdict, onChange, onEnter }: FieldProps & { onEnter(): void }) {
  const input = useRef<HTMLInputElement>(null);
  const format = useId();
  function type(symbol: string) {
    const field = input.current;
    field?.setRangeText(symbol, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field?.focus();
    onChange(field?.value ?? "");
  }
  return (
    <div class="typed">
      <input
        ref={input}
        value={value}
        readOnly={!!verdict}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={t("page-your-answer")}
        aria-describedby={format}
        placeholder={t("page-your-answer")}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !verdict && onEnter()}
      />
      {!verdict && (
        <span class="tools">
          {SYMBOLS[question.kind]?.map((symbol) => (
            <button type="button" class="button" aria-label={t("page-type", { symbol })} onClick={() => type(symbol)}>
              {symbol}
            </button>
          ))}
        </span>
      )}
      <div class="aside" id={format}>
        <Markdown text={question.answer_format} />
      </div>
    </div>
  );
}
