// One student's grades, and each of their attempts.

import { useState } from "preact/hooks";
import type { Attempt } from "../../api/results";
import { Await } from "../../components/Status";
import { AttemptRow } from "../../screens/Attempts";
import { t } from "../../shell/messages";
import { href } from "../../shell/router";
import { useBench } from "../../workbench/bench";
import { Workbench } from "../../workbench/Workbench";
import { type Overview, useSchool } from "../api";
import { GradedItem, inZone, itemName } from "../grades";
import type { TabProps } from "./Class";

export function StudentWork({
  group,
  assignments,
  path,
  studentId,
  exercise,
}: TabProps & { studentId: string; exercise?: string }) {
  const overview = useSchool<Overview>(`${path}/overview`);
  const student = group.students.find(({ id }) => id === studentId);
  const grades = overview.value?.students.find(({ id }) => id === studentId)?.grades;
  const address = (exercise?: string) => href(["class", group.id, "progress", studentId], { exercise });
  return (
    <>
      <div>
        <h2>{student?.name || student?.email}</h2>
        <p class="aside">{student?.name && student.email}</p>
      </div>
      <div class="columns uneven">
        <div class="stack">
          {assignments.map(({ id, title, items, points, extensions, deadline }) => {
            const grade = grades?.[id];
            return (
              grade && (
                <section class="stack" key={id}>
                  <div>
                    <h3>
                      {title} · {t("classroom-points-of", { points: grade.points, total: points })}
                    </h3>
                    <p class="aside">
                      {t(extensions[studentId] ? "classroom-extended" : "classroom-deadline")} ·{" "}
                      {inZone(extensions[studentId] ?? deadline, group.time_zone)}
                    </p>
                  </div>
                  <div class="rows">
                    {items.map((item, index) => {
                      const own = grade.items[index];
                      return (
                        own && (
                          <GradedItem
                            item={item}
                            grade={own}
                            address={address(item.kind === "exercise" ? item.id : undefined)}
                          />
                        )
                      );
                    })}
                  </div>
                </section>
              )
            );
          })}
        </div>
        <section class="stack">
          <div class="page-head">
            <h3>{exercise ? itemName({ kind: "exercise", id: exercise }) : t("page-attempts")}</h3>
            {exercise && <a href={address()}>{t("classroom-all-attempts")}</a>}
          </div>
          <AttemptPage
            key={exercise}
            path={`${path}/students/${studentId}/attempts?${new URLSearchParams({ exercise_id: exercise ?? "" })}`}
          />
        </section>
      </div>
    </>
  );
}

function AttemptPage({ path, cursor = "" }: { path: string; cursor?: string }) {
  const loaded = useSchool<{ attempts: Attempt[]; next_cursor?: string }>(`${path}&cursor=${cursor}`);
  const [goesOn, setGoesOn] = useState(false);
  return (
    <Await loaded={loaded}>
      {({ attempts, next_cursor }) => (
        <>
          {!attempts.length && <p class="aside">{t("classroom-no-attempt")}</p>}
          <div class="rows">
            {attempts.map((attempt) => (
              <AttemptRow
                attempt={attempt}
                answerLabel={t("classroom-their-answer")}
                whenOpen={() => attempt.exercise_id && !attempt.answer_cut && <Circuit text={attempt.answer} />}
              />
            ))}
          </div>
          {goesOn && <AttemptPage path={path} cursor={next_cursor} />}
          {next_cursor && !goesOn && (
            <button type="button" class="button" onClick={() => setGoesOn(true)}>
              {t("page-older")}
            </button>
          )}
        </>
      )}
    </Await>
  );
}

function Circuit({ text }: { text: string }) {
  return <Workbench bench={useBench(text)} editable={false} />;
}
