import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../api/hooks";
import type { Attempt } from "../api/results";
import { type Arguments, call } from "../api/tools";
import { Choice } from "../components/Choice";
import { Icon } from "../components/Icon";
import { Code, Markdown, Sentence } from "../components/Markdown";
import { Await, Empty } from "../components/Status";
import { moment, t } from "../shell/messages";
import { go, href, type Route } from "../shell/router";
import { useTitle } from "../shell/screen";

export function Attempts({ query }: Route) {
  const passed = query.get("passed") ?? "";
  const exercise = query.get("exercise") ?? undefined;
  useTitle(t("page-attempts"));
  return (
    <div class="page narrow stack">
      <div class="page-head">
        <h1>{t("page-attempts")}</h1>
        <Choice
          label={t("page-filter")}
          options={["", "true", "false"].map((value) => [value, t("page-attempts-filter", { passed: value })])}
          value={passed}
          onChange={(value) => go(href(["attempts"], { passed: value, exercise }), { replace: true })}
        />
      </div>
      <Page
        key={`${passed} ${exercise}`}
        given={{ passed: passed ? passed === "true" : undefined, exercise_id: exercise }}
      />
    </div>
  );
}

/** One page of attempts and, on request, the next under it. */
function Page({ given }: { given: Arguments }) {
  const loaded = useLoad(() => call("list_attempts", given));
  const [goesOn, setGoesOn] = useState(false);
  return (
    <Await loaded={loaded}>
      {({ attempts, next_cursor: cursor }) => (
        <>
          {attempts.length ? (
            <div class="rows">
              {attempts.map((attempt) => (
                <AttemptRow attempt={attempt} />
              ))}
            </div>
          ) : (
            <Empty icon="list">
              <p>{t("page-no-attempts")}</p>
            </Empty>
          )}
          {goesOn && <Page given={{ ...given, cursor }} />}
          {cursor && !goesOn && (
            <button type="button" class="button" onClick={() => setGoesOn(true)}>
              {t("page-older")}
            </button>
          )}
        </>
      )}
    </Await>
  );
}

interface RowProps {
  attempt: Attempt;
  answerLabel?: string;
  /** More to show, which costs too much to draw in a closed row. */
  whenOpen?(): ComponentChildren;
}

export function AttemptRow({ attempt, answerLabel = t("page-your-answer"), whenOpen }: RowProps) {
  const [isOpen, setIsOpen] = useState(false);
  const { time, exercise_id: exercise, passed, answer, diagnosis, prompt, circuit } = attempt;
  return (
    <details class="row" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        <span class={passed ? "seal good" : "seal"} role="img" aria-label={t(passed ? "page-passed" : "page-failed")}>
          <Icon name={passed ? "check" : "cross"} />
        </span>
        <strong>{exercise ? `${t("page-exercise")} ${exercise}` : t("page-question")}</strong>
        <span class="gist">{(prompt ?? diagnosis?.message)?.replace(/\$[^$]*\$/g, "…").replace(/[`*]/g, "")}</span>
        <time dateTime={time}>{moment(time)}</time>
      </summary>
      <div class="stack">
        {prompt && <Markdown text={prompt} />}
        {circuit && <Code text={circuit} />}
        {isOpen && whenOpen?.()}
        <p class="eyebrow">{answerLabel}</p>
        <Code text={answer} />
        {diagnosis && !exercise && <Markdown text={diagnosis.message} />}
        {diagnosis && exercise && (
          <p>
            <Sentence text={diagnosis.message} />
          </p>
        )}
        {exercise && (
          <div class="actions">
            <a class="button" href={href(["exercise", exercise])}>
              {t("page-to-exercise")}
            </a>
            {!attempt.answer_cut && (
              <a class="button" href={href(["sandbox"], { circuit: answer })}>
                {t("page-to-sandbox")}
              </a>
            )}
          </div>
        )}
      </div>
    </details>
  );
}
