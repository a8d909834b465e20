import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLoad } from "../api/hooks";
import type { CourseMap, Exercise, Lesson } from "../api/results";
import { call } from "../api/tools";
import { Choice } from "../components/Choice";
import { Icon } from "../components/Icon";
import { CourseContext, Markdown, Sentence } from "../components/Markdown";
import { Await, Empty } from "../components/Status";
import { Example, Veil } from "../learning/Example";
import { ExerciseBench } from "../learning/ExerciseBench";
import { Questions, useQuestions } from "../learning/Questions";
import { t, tied } from "../shell/messages";
import { go, href, type Route } from "../shell/router";
import { useTitle } from "../shell/screen";
import { keep } from "../shell/storage";
import { useBench } from "../workbench/bench";
import { lessonsOf, loadMap } from "./places";

export function LessonScreen({ parts: [course = "core", module_id, lesson_id], query }: Route) {
  const lesson = useLoad(() => call("get_lesson", { course, module_id, lesson_id }));
  const map = useLoad(() => loadMap(course));
  useTitle(lesson.value?.title);
  useEffect(() => {
    if (lesson.value) keep("course", course);
  }, [lesson.value]);
  if (lesson.refusal?.code === "module_locked") return <Locked test={href(["test", course, module_id ?? ""])} />;
  return (
    <CourseContext.Provider value={course}>
      <Await loaded={lesson}>
        {(value) =>
          value.lesson_id === undefined ? (
            <Summary lesson={value} />
          ) : (
            <LessonView lesson={value} map={map.value} wanted={query.get("exercise")} onProgress={map.reload} />
          )
        }
      </Await>
    </CourseContext.Provider>
  );
}

interface Props {
  lesson: Lesson;
  map?: CourseMap;
  wanted: string | null;
  onProgress(): void;
}

function LessonView({ lesson, map, wanted, onProgress }: Props) {
  const { course, module_id, lesson_id = 1, exercises = [] } = lesson;
  const places = map ? lessonsOf(map) : [];
  const here = places.findIndex((each) => each.module.id === module_id && each.lesson.id === lesson_id);
  const [previous, next] = [places[here - 1], places[here + 1]];
  const exercise = exercises.find((each) => each.id === wanted) ?? lesson.exercise;
  const addressOf = (id: string) => href(["lesson", course, module_id, lesson_id], { exercise: id });
  const following = exercises.find(
    (each, place) => !each.solved && place > exercises.findIndex(({ id }) => id === exercise?.id),
  );
  const isOpen = next && next.module.status !== "locked";
  const onward = (
    <a
      class="button primary"
      href={following ? addressOf(following.id) : isOpen ? next.address : href(["course", course])}
    >
      {t(following ? "page-next-exercise" : isOpen ? "page-next-lesson" : "page-home")} <Icon name="arrow" />
    </a>
  );
  return (
    <div class={exercise ? "lesson" : "lesson alone"}>
      <article class="reading stack">
        <p class="eyebrow">
          <a href={href(["course", course])}>{lesson.module_title}</a> ·{" "}
          {t("page-lesson", { id: `${module_id}.${lesson_id}` })}
        </p>
        <h1>{tied(lesson.title)}</h1>
        <Reading lesson={lesson} onProgress={onProgress} next={!exercise && onward} />
      </article>
      {exercise && (
        <section class="doing stack" aria-label={t("page-exercise")}>
          {exercises.length > 1 && (
            <Choice
              label={t("page-exercise")}
              options={exercises.map(({ id }, place) => [id, `${t("page-exercise")} ${place + 1}`])}
              value={exercise.id}
              onChange={(id) => go(addressOf(id), { replace: true })}
            />
          )}
          <Task key={exercise.id} exercise={exercise} next={onward} onProgress={onProgress} />
        </section>
      )}
      <div class="after stack">
        {lesson.explore && (
          <section class="callout">
            <h2>
              <Icon name="flask" /> {t("page-explore")}
            </h2>
            <Markdown text={lesson.explore} />
          </section>
        )}
        <nav class="neighbours" aria-label={t("page-lessons")}>
          {previous && previous.module.status !== "locked" && (
            <a href={previous.address} rel="prev">
              <Icon name="left" /> {previous.lesson.title}
            </a>
          )}
          {isOpen && (
            <a href={next.address} rel="next">
              {next.lesson.title} <Icon name="right" />
            </a>
          )}
        </nav>
      </div>
    </div>
  );
}

/** A question that asks for a prediction comes before the example, whose live state would answer it. */
function Reading({ lesson, onProgress, next }: Pick<Props, "lesson" | "onProgress"> & { next: ComponentChildren }) {
  const { course, module_id, lesson_id, example_circuit: example } = lesson;
  const asking = useQuestions({ mode: "lesson", course, module_id, lesson_id });
  const question = asking.loaded.value;
  const [isSkipped, setIsSkipped] = useState(false);
  const [answered, setAnswered] = useState<string>();
  const isPredicting = question && !question.done && question.before;
  const isVeiled = isPredicting && answered === undefined && !isSkipped;
  const heading = useRef<HTMLHeadingElement>(null);
  const hasPredicted = useRef(false);
  // After a prediction comes the example, not the question under it.
  useEffect(() => {
    if (!question) return;
    if (hasPredicted.current && !isPredicting) {
      heading.current?.focus();
      heading.current?.scrollIntoView();
    }
    hasPredicted.current = !!isPredicting;
  }, [question]);
  const questions = (!question?.done || asking.round > 0) && (question || asking.round > 0) && (
    <section class="card stack" key="questions">
      <h2 class="eyebrow">{t(isPredicting ? "page-predict" : "page-question")}</h2>
      <Questions
        asking={asking}
        onAnswered={({ question_id }) => {
          setAnswered(question_id);
          onProgress();
        }}
        whenDone={({ message }) => (
          <>
            <p class="all-done">
              <Icon name="check" /> <Sentence text={message} />
            </p>
            {next}
          </>
        )}
      />
    </section>
  );
  return (
    <>
      <Markdown text={lesson.concept ?? ""} />
      {isPredicting && questions}
      {example && (
        <section class="stack" key="example">
          <h2 ref={heading} tabIndex={-1}>
            {t("page-example")}
          </h2>
          {isVeiled ? (
            <Veil onLift={() => setIsSkipped(true)} />
          ) : (
            (question || asking.round > 0 || asking.loaded.refusal) && (
              <>
                <Example circuit={example} figure={lesson.figure} name={`${course}/${module_id}-${lesson_id}`} />
                <Markdown text={lesson.what_to_observe ?? ""} />
              </>
            )
          )}
        </section>
      )}
      {!isPredicting && questions}
    </>
  );
}

function Task({ exercise, next, onProgress }: { exercise: Exercise; next: ComponentChildren; onProgress(): void }) {
  const bench = useBench(exercise.starter, `exercise:${exercise.id}`);
  const [isSolved, setIsSolved] = useState(exercise.solved);
  function onPassed() {
    setIsSolved(true);
    onProgress();
  }
  return (
    <>
      <div class="task">
        <h2>
          {t("page-your-turn")}
          {isSolved && (
            <span class="tag good">
              <Icon name="check" /> {t("page-solved")}
            </span>
          )}
        </h2>
        <Markdown text={exercise.prompt} />
      </div>
      <ExerciseBench
        exercise={exercise}
        bench={bench}
        next={next}
        onChecked={({ check }) => check.passed && onPassed()}
      />
    </>
  );
}

function Summary({ lesson }: { lesson: Lesson }) {
  return (
    <Empty icon="star">
      <h1>{lesson.title}</h1>
      <Markdown text={lesson.summary ?? ""} />
      <a
        class="button primary"
        href={lesson.next_module ? href(["lesson", lesson.course, lesson.next_module]) : href([])}
      >
        {t("page-continue")} <Icon name="arrow" />
      </a>
    </Empty>
  );
}

function Locked({ test }: { test: string }) {
  return (
    <Empty icon="lock">
      <h1>{t("page-locked-title")}</h1>
      <p>{t("page-locked-lead")}</p>
      <div class="actions">
        <a class="button primary" href={href([])}>
          {t("page-home")}
        </a>
        <a class="button" href={test}>
          {t("page-test-to-open")}
        </a>
      </div>
    </Empty>
  );
}
