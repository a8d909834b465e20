// A class at a glance.

import { Fragment } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../components/Icon";
import { Sentence } from "../../components/Markdown";
import { Await, Empty } from "../../components/Status";
import { decimal, moment, t } from "../../shell/messages";
import { go, href } from "../../shell/router";
import { type Assignment, type Courses, type ItemGrade, type Overview, useSchool } from "../api";
import { described, itemName, Mark } from "../grades";
import type { TabProps } from "./Class";

const REFRESH_MS = 15_000;
const UNTRIED: ItemGrade = { status: "untried", points: 0, tries: 0, hints: 0, saw_solution: false };
const LEGEND: Partial<ItemGrade>[] = [
  { status: "done" },
  { status: "done", hints: 1 },
  { status: "done", saw_solution: true },
  { status: "trying", tries: 2 },
  { status: "wrong" },
  { status: "late" },
];

type Address = (student: string, exercise?: string) => string;

/** `shown` is an assignment or a course. By default, the assignment that ends next. */
export function Progress({ group, assignments, path, shown }: TabProps & { shown: string | null }) {
  const current =
    assignments.find(({ state }) => state === "open") ?? assignments.findLast(({ state }) => state === "closed");
  const chosen = shown ?? current?.id ?? "core";
  const assignment = assignments.find(({ id }) => id === chosen);
  const courses = useSchool<Courses>("courses");
  const loaded = useSchool<Overview>(`${path}/overview?course=${assignment ? "core" : chosen}`);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || loaded.reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const address: Address = (student, exercise) => href(["class", group.id, "progress", student], { exercise });
  if (!group.students.some(({ status }) => status === "active")) {
    return (
      <Empty icon="people">
        <a class="button primary" href={href(["class", group.id, "students"])}>
          {t("classroom-add-students")}
        </a>
      </Empty>
    );
  }
  return (
    <>
      <div class="actions">
        <select
          aria-label={t("classroom-shown")}
          value={chosen}
          onChange={(event) =>
            go(href(["class", group.id, "progress"], { shown: event.currentTarget.value }), { replace: true })
          }
        >
          <optgroup label={t("classroom-assignments")}>
            {assignments.map(({ id, title }) => (
              <option value={id}>{title}</option>
            ))}
          </optgroup>
          <optgroup label={t("classroom-course")}>
            {courses.value?.courses.map(({ id, title }) => (
              <option value={id}>{title}</option>
            ))}
          </optgroup>
        </select>
        <span class="spacer" />
        <a class="button" href={`api/school/${path}/grades`} download>
          <Icon name="save" /> {t("classroom-grades")}
        </a>
        <a class="button quiet" href={`api/school/${path}/grades?semicolons`} download>
          {t("classroom-grades-semicolons")}
        </a>
      </div>
      <Await loaded={loaded}>
        {(overview) => (
          <>
            <Grid overview={overview} assignment={assignment} address={address} />
            <Difficulties overview={overview} address={address} />
          </>
        )}
      </Await>
    </>
  );
}

function Grid({ overview, assignment, address }: { overview: Overview; assignment?: Assignment; address: Address }) {
  const columns = assignment?.items ?? overview.exercises.map((id) => ({ kind: "exercise" as const, id }));
  const rows = overview.students.map((student) => {
    const grade = assignment && student.grades[assignment.id];
    const cells = grade?.items ?? student.exercises;
    return { ...student, cells, total: grade?.points ?? cells.filter(({ status }) => status === "done").length };
  });
  return (
    <div class="panel">
      <section class="scrolls" tabIndex={0} aria-label={t("classroom-tab", { name: "progress" })}>
        <table class="grid">
          <thead>
            <tr>
              <th>{t("classroom-student")}</th>
              <th>/ {decimal(assignment?.points ?? columns.length)}</th>
              {columns.map((item) => (
                <th title={itemName(item)}>{item.kind === "test" ? itemName(item) : item.id.split("/").at(-1)}</th>
              ))}
              <th>{t("classroom-last-active")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, name, last_active, cells, total }) => (
              <tr key={id}>
                <th scope="row">
                  <a href={address(id)}>{name}</a>
                </th>
                <td class="points">{decimal(total)}</td>
                {columns.map((item, index) => (
                  <td>
                    <a tabIndex={-1} href={address(id, item.kind === "exercise" ? item.id : undefined)}>
                      <Mark grade={cells[index] ?? UNTRIED} />
                    </a>
                  </td>
                ))}
                <td class="aside">{last_active ? moment(last_active) : "—"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <ul class="mark-legend">
        {LEGEND.map((each) => (
          <li>
            <span aria-hidden="true">
              <Mark grade={{ ...UNTRIED, ...each }} />
            </span>
            {described({ ...UNTRIED, ...each })}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Difficulties({ overview: { students, stuck, mistakes }, address }: { overview: Overview; address: Address }) {
  const nameOf = (student: string) => students.find(({ id }) => id === student)?.name;
  const isQuestion = (item: string) => item.split("/").length > 2;
  return (
    <div class="columns">
      <section class="stack">
        <h2>{t("classroom-stuck")}</h2>
        {!stuck.length && <p class="aside">{t("classroom-nobody-stuck")}</p>}
        <div class="rows">
          {stuck.map(({ student_id, exercise_id, tries, mistake, message, time }) => (
            <a class="row" href={address(student_id, exercise_id)}>
              <strong>{nameOf(student_id)}</strong>
              {exercise_id} · {t("classroom-tries", { count: tries })}
              <span class="tag">{mistake}</span>
              <time dateTime={time}>{moment(time)}</time>
              <span class="whole aside">
                <Sentence text={message} />
              </span>
            </a>
          ))}
        </div>
      </section>
      <section class="stack">
        <h2>{t("classroom-mistakes")}</h2>
        {!mistakes.length && <p class="aside">{t("classroom-no-mistake")}</p>}
        <div class="rows">
          {mistakes.map(({ item_id, mistake, message, student_ids }) => (
            <details class="row" key={`${item_id} ${mistake}`}>
              <summary>
                <strong>{itemName({ kind: isQuestion(item_id) ? "question" : "exercise", id: item_id })}</strong>
                <span class="tag">{mistake}</span>
                <span class="eyebrow">{t("classroom-student-count", { count: student_ids.length })}</span>
              </summary>
              <div class="stack">
                <p>
                  <Sentence text={message} />
                </p>
                <p>
                  {student_ids.map((student, index) => (
                    <Fragment key={student}>
                      {index > 0 && ", "}
                      <a href={address(student, isQuestion(item_id) ? undefined : item_id)}>{nameOf(student)}</a>
                    </Fragment>
                  ))}
                </p>
              </div>
            </details>
          ))}
        </div>
      </section>
    </div>
  );
}
