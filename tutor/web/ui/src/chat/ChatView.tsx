// One tool's result, live. Which tool it was shows in the result's fields.

import { useEffect, useState } from "preact/hooks";
import { useLoad } from "../api/hooks";
import { finished } from "../api/jobs";
import type { Check, Lesson, NoQuestion, Question, Run } from "../api/results";
import { type Arguments, Refusal } from "../api/tools";
import { Choice } from "../components/Choice";
import { Markdown, Sentence } from "../components/Markdown";
import { Await, Refused } from "../components/Status";
import { Example, Veil } from "../learning/Example";
import { type Checked, ExerciseBench } from "../learning/ExerciseBench";
import { QuestionCard } from "../learning/QuestionCard";
import { Questions, useQuestions } from "../learning/Questions";
import { RunButton, RunResult, useRun } from "../learning/Running";
import { t } from "../shell/messages";
import type { View } from "../state/StatePanel";
import { type Bench, useBench } from "../workbench/bench";
import { Workbench } from "../workbench/Workbench";
import { given, shown, tellModel } from "./host";

const TELLING_MS = 400;
const VIEWS: Record<string, View> = { bloch: "bloch", histogram: "histogram", matrix: "matrix" };

export function ChatView() {
  return (
    <main class="chat stack">
      <Content result={shown.value} values={given.value} />
    </main>
  );
}

function Content({ result, values }: { result?: Arguments | Refusal; values: Arguments }) {
  const { circuit, exercise_id: exercise } = values as { circuit?: string; exercise_id?: string };
  if (!result) return <p class="loading">{t("page-loading")}</p>;
  if (result instanceof Refusal) {
    // A circuit that did not load is there to be mended.
    const isMendable = result.code === "invalid_circuit" && circuit !== undefined;
    if (!isMendable) return <Refused refusal={result} />;
    return exercise ? <Answering id={exercise} starter={circuit} /> : <Trying circuit={circuit} values={values} />;
  }
  if ("done" in result) return <Asking first={result as unknown as Question | NoQuestion} values={values} />;
  if ("module_title" in result) return <LessonCard lesson={result as unknown as Lesson} />;
  if (circuit === undefined) return null;
  if (!("job_id" in result)) return <Trying circuit={circuit} values={values} />;
  return <Job reply={result as unknown as Check} circuit={circuit} exercise={exercise} values={values} />;
}

function Job({
  reply,
  circuit,
  exercise,
  values,
}: {
  reply: Check;
  circuit: string;
  exercise?: string;
  values: Arguments;
}) {
  const loaded = useLoad(() => finished(reply));
  return (
    <Await loaded={loaded}>
      {(result) =>
        exercise ? (
          <Answering id={exercise} {...shownAnswer(circuit, result)} />
        ) : (
          <Trying circuit={circuit} values={values} run={result} />
        )
      }
    </Await>
  );
}

/** Gates typed alone in the chat are shown in their starter, where the lines blamed are no longer the same. */
function shownAnswer(sent: string, check: Check): { starter: string; first: Checked } {
  const circuit = (check.completed_circuit ?? sent).replace(/\r\n?/g, "\n");
  const unplaced = check.diagnosis && { ...check.diagnosis, line: undefined, lines: undefined };
  const diagnosis = check.completed_circuit ? unplaced : check.diagnosis;
  return { starter: circuit, first: { circuit, check: { ...check, diagnosis } } };
}

function LessonCard({ lesson }: { lesson: Lesson }) {
  const { exercise, example_circuit: example } = lesson;
  const parts = ["lesson", ...(example ? ["example"] : []), ...(exercise ? ["exercise"] : [])];
  const [part, setPart] = useState("lesson");
  const [isVeiled, setIsVeiled] = useState(lesson.predict_first);
  return (
    <>
      <div class="page-head">
        <h1>{lesson.title}</h1>
        {parts.length > 1 && (
          <Choice
            label={t("page-part")}
            options={parts.map((each) => [each, t("page-part-name", { part: each })])}
            value={part}
            onChange={setPart}
          />
        )}
      </div>
      {part === "lesson" && <Markdown text={lesson.concept ?? lesson.summary ?? ""} />}
      {part === "example" && isVeiled && <Veil onLift={() => setIsVeiled(false)} />}
      {part === "example" && !isVeiled && example && (
        <>
          <Example circuit={example} figure={lesson.figure} name="chat" />
          <Markdown text={lesson.what_to_observe ?? ""} />
        </>
      )}
      {exercise && (
        <div class="stack" hidden={part !== "exercise"}>
          <Markdown text={exercise.prompt} />
          <Answering id={exercise.id} starter={exercise.starter} />
        </div>
      )}
    </>
  );
}

function Answering({ id, starter, first }: { id: string; starter: string; first?: Checked }) {
  const bench = useBench(starter);
  const [checked, setChecked] = useState<Checked>();
  const check = checked?.circuit === bench.text.value ? checked.check : undefined;
  useTelling(bench, { exercise_id: id, passed: check?.passed, feedback: check?.feedback });
  return <ExerciseBench exercise={{ id }} bench={bench} opensWith={first} onChecked={setChecked} />;
}

function Trying({ circuit, values, run }: { circuit: string; values: Arguments; run?: Run }) {
  const bench = useBench(circuit);
  const running = useRun(bench, undefined, run);
  useEffect(() => bench.give({ initial_state: values.initial_state, inputs: values.inputs }), [bench]);
  useTelling(bench, { counts: running.result === run ? undefined : running.result?.counts });
  return (
    <Workbench bench={bench} view={VIEWS[String(values.view)]} resizable onSubmit={running.start}>
      <div class="actions">
        <RunButton running={running} />
      </div>
      <RunResult running={running} />
    </Workbench>
  );
}

function Asking({ first, values }: { first: Question | NoQuestion; values: Arguments }) {
  const [goesOn, setGoesOn] = useState(false);
  if (first.done) return <Done {...first} />;
  if (goesOn) return <MoreQuestions values={values} />;
  return (
    <QuestionCard
      question={first}
      onAnswered={(answer, verdict) => tellAnswer(first, answer, verdict)}
      onNext={() => setGoesOn(true)}
    />
  );
}

function MoreQuestions({ values }: { values: Arguments }) {
  return <Questions asking={useQuestions(values)} onAnswered={tellAnswer} whenDone={Done} />;
}

function Done({ message }: NoQuestion) {
  return (
    <p>
      <Sentence text={message} />
    </p>
  );
}

function tellAnswer({ question_id, prompt }: Question, answer: string, verdict: object) {
  tellModel({ question_id, prompt, answer, ...verdict });
}

/** Once the learner has changed or done something, and then at each pause. */
function useTelling(bench: Bench, facts: Arguments) {
  const told = JSON.stringify({ circuit: bench.text.value, ...facts });
  const [first] = useState(told);
  const [hasBegun, setHasBegun] = useState(false);
  useEffect(() => {
    if (told === first && !hasBegun) return;
    setHasBegun(true);
    const timer = setTimeout(() => tellModel(JSON.parse(told)), TELLING_MS);
    return () => clearTimeout(timer);
  }, [told]);
}
