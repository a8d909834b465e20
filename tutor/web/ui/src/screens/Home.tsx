import { useEffect } from "preact/hooks";
import { useLoad } from "../api/hooks";
import type { CourseMap, MapModule, Progress, Skills } from "../api/results";
import { call } from "../api/tools";
import { Icon } from "../components/Icon";
import { Await, Meter } from "../components/Status";
import { moment, t, tied } from "../shell/messages";
import { href, type Route } from "../shell/router";
import { useTitle } from "../shell/screen";
import { keep, recall } from "../shell/storage";
import { Disc } from "../state/Amplitudes";
import { lessonsOf, loadMap } from "./places";

export function Home({ parts }: Route) {
  const course = parts[0] ?? recall("course") ?? "core";
  const loaded = useLoad(() => Promise.all([call("get_progress", { course }), loadMap(course)]), course);
  const skills = useLoad(() => call("get_skills", { course }), course);
  useTitle(loaded.value?.[1].title);
  useEffect(() => {
    // The chat or the terminal may have moved things on meanwhile.
    const reload = () => [loaded, skills].map((each) => each.reload());
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);
  useEffect(() => {
    if (loaded.refusal?.code !== "unknown_lesson" || parts[0] || course === "core") return;
    // The course last opened is no longer on offer.
    keep("course");
    loaded.reload();
  }, [loaded.refusal]);
  return (
    <div class="page home">
      <Await loaded={loaded}>
        {([progress, map]) => (
          <>
            <Next progress={progress} map={map} due={skills.value?.reviews_due ?? 0} />
            <section class="course">
              <Courses progress={progress} />
              <ol class="modules">
                {map.modules.map((module) => (
                  <Module course={map.id} module={module} progress={progress} />
                ))}
              </ol>
            </section>
            <div class="side">
              {skills.value && <Memory skills={skills.value} course={course} />}
              <Badges titles={Object.values(progress.badge_titles)} />
            </div>
          </>
        )}
      </Await>
    </div>
  );
}

function Next({ progress, map, due }: { progress: Progress; map: CourseMap; due: number }) {
  const lessons = lessonsOf(map);
  const done = lessons.filter(({ lesson }) => lesson.done).length;
  const here = lessons.find(
    ({ module, lesson }) => module.id === progress.current_module && lesson.id === progress.current_lesson,
  );
  const isOver = done === lessons.length;
  const isNew = done === 0 && progress.total_exercises_solved === 0;
  return (
    <section class="hero">
      <div class="stack">
        <p class="eyebrow">{isOver ? map.title : `${map.title} · ${here?.module.title}`}</p>
        <h1>{isOver ? t("page-course-done") : tied(here?.lesson.title ?? "")}</h1>
        <p class="lead">{t(isOver ? "page-course-done-lead" : isNew ? "page-welcome" : "page-welcome-back")}</p>
        <div class="actions">
          <a class="button primary large" href={isOver ? href(["practice", map.id]) : here?.address}>
            {t(isOver ? "page-practice" : isNew ? "page-begin" : "page-continue")} <Icon name="arrow" />
          </a>
          {due > 0 && (
            <a class="button large" href={href(["review"])}>
              {t("page-review")} <span class="tag">{due}</span>
            </a>
          )}
          <span class="tally">
            <Meter value={done} total={lessons.length} label={t("page-progress")} />
            {t("page-lessons-done", { done, total: lessons.length })}
          </span>
        </div>
      </div>
      <div class="ornament" aria-hidden="true">
        {Array.from({ length: 8 }, (_, place) => {
          const [size, angle] = [0.4 + 0.075 * place, (place * Math.PI) / 4];
          return <Disc amplitude={[size * Math.cos(angle), size * Math.sin(angle)]} />;
        })}
      </div>
    </section>
  );
}

function Courses({ progress }: { progress: Progress }) {
  return (
    <nav class="courses" aria-label={t("page-courses")}>
      {progress.courses.map(({ id, title, exercises_solved: solved, total_exercises: total }) => (
        <a href={href(["course", id])} aria-current={id === progress.course ? "page" : undefined}>
          {title}
          {total > 0 && (
            <small>
              {solved}/{total}
            </small>
          )}
        </a>
      ))}
    </nav>
  );
}

function Module({ course, module, progress }: { course: string; module: MapModule; progress: Progress }) {
  const isLocked = module.status === "locked";
  return (
    <li class={`module ${module.status}`}>
      <div class="module-head">
        <span class="eyebrow">{t("page-module", { id: module.id })}</span>
        <h2>{module.title}</h2>
        {module.has_test && (
          <a href={href(["test", course, module.id])}>{t(isLocked ? "page-test-to-open" : "page-test")}</a>
        )}
      </div>
      <ol class="lessons">
        {module.lessons.map(({ id, title, done }) => {
          const isHere = !done && module.id === progress.current_module && id === progress.current_lesson;
          const Stop = isLocked ? "span" : "a";
          return (
            <li>
              <Stop
                class={`stop ${done ? "done" : ""}`}
                href={isLocked ? undefined : href(["lesson", course, module.id, id])}
                aria-current={isHere ? "step" : undefined}
              >
                <span class="node" aria-hidden="true">
                  {isLocked || done ? <Icon name={done ? "check" : "lock"} /> : `${module.id}.${id}`}
                </span>
                {tied(title)}
                {(isLocked || done) && <span class="unseen">{t(done ? "page-done" : "page-locked")}</span>}
              </Stop>
            </li>
          );
        })}
      </ol>
    </li>
  );
}

function Memory({ skills, course }: { skills: Skills; course: string }) {
  const { reviews_due: due, next_review: next } = skills;
  const begun = skills.skills.filter((skill) => skill.level !== "new");
  return (
    <>
      <section class="card stack">
        <h2>
          <Icon name="review" /> {t("page-review")}
        </h2>
        <p class="aside">
          {due || !next ? t("page-due", { count: due }) : t("page-next-review", { time: moment(next) })}
        </p>
        <a class={due ? "button primary" : "button"} href={due ? href(["review"]) : href(["practice", course])}>
          {t(due ? "page-review-now" : "page-practice")}
        </a>
      </section>
      <section class="card stack">
        <h2>
          <Icon name="meter" /> {t("page-skills")}
        </h2>
        {begun.length > 0 && (
          <ul class="skills">
            {begun.map(({ title, level, module_id, lesson_id }) => (
              <li>
                <a href={href(["practice", course, module_id, lesson_id])}>{title}</a>
                <span
                  class={`level ${level}`}
                  role="img"
                  aria-label={t("page-level", { level })}
                  title={t("page-level", { level })}
                />
              </li>
            ))}
          </ul>
        )}
        <p class="aside">{t("page-skills-ahead", { count: skills.skills.length - begun.length })}</p>
      </section>
    </>
  );
}

function Badges({ titles }: { titles: string[] }) {
  return (
    <section class="card stack">
      <h2>
        <Icon name="star" /> {t("page-badges")}
      </h2>
      {titles.length ? (
        <ul class="badges">
          {titles.map((title) => (
            <li>
              <Icon name="star" /> {title}
            </li>
          ))}
        </ul>
      ) : (
        <p class="aside">{t("page-no-badges")}</p>
      )}
    </section>
  );
}
