// A student's assignments.

import { Await, Empty } from "../components/Status";
import { QuestionSeries } from "../learning/QuestionSeries";
import { t } from "../shell/messages";
import { go, href, type Route } from "../shell/router";
import { useTitle } from "../shell/screen";
import { type Me, type OwnAssignment, school, useSchool } from "./api";
import { Act, Field, Form } from "./forms";
import { Dates, GradedItem, State } from "./grades";

const STATES = ["open", "coming", "closed"];

export function Assignments({ query }: Route) {
  const me = useSchool<Me>("me");
  const loaded = useSchool<{ assignments: OwnAssignment[] }>("me/assignments");
  const classes = me.value?.classes ?? [];
  const code = query.get("code") ?? undefined;
  useTitle(t("classroom-assignments"));
  async function change(path: string, body: unknown, method?: string) {
    await school(path, body, method);
    go(href(["assignments"]), { replace: true });
    me.reload();
    loaded.reload();
  }
  const joining = (
    <details class="card" open={!!code}>
      <summary>{t("classroom-join")}</summary>
      <Form
        submit={t("classroom-join-now")}
        onSubmit={(values, form) => change("me/classes", values).then(() => form.reset())}
      >
        <p class="aside">{t("classroom-teacher-sees")}</p>
        <Field label={t("classroom-code")} name="code" defaultValue={code} autocomplete="off" />
      </Form>
    </details>
  );
  return (
    <div class="page narrow stack">
      <h1>{t("classroom-assignments")}</h1>
      <p class="lead">{classes.flatMap(({ name, status }) => (status === "active" ? [name] : [])).join(" · ")}</p>
      {code && joining}
      {classes.map(
        ({ id, name, status, teachers }) =>
          status === "pending" && (
            <div class="notice stack" key={id}>
              <p>
                {t("classroom-listed", { name, teachers: teachers.join(", ") })} {t("classroom-teacher-sees")}
              </p>
              <div class="actions">
                <Act
                  label={t("classroom-join-now")}
                  kind="primary"
                  act={() => change(`me/classes/${id}`, { accept: true }, "PUT")}
                />
                <Act label={t("classroom-refuse")} act={() => change(`me/classes/${id}`, { accept: false }, "PUT")} />
              </div>
            </div>
          ),
      )}
      <Await loaded={loaded}>
        {({ assignments }) =>
          assignments.length ? (
            STATES.flatMap((state) => assignments.filter((each) => each.state === state)).map((each) => (
              <AssignmentCard
                key={each.id}
                assignment={each}
                className={classes.length > 1 ? classes.find(({ id }) => id === each.class_id)?.name : undefined}
              />
            ))
          ) : (
            <Empty icon="calendar">
              <p>{t("classroom-nothing-assigned")}</p>
              <a class="button primary" href={href([])}>
                {t("page-home")}
              </a>
            </Empty>
          )
        }
      </Await>
      {!code && joining}
    </div>
  );
}

function AssignmentCard({ assignment, className }: { assignment: OwnAssignment; className?: string }) {
  const { id, title, items, grade, points } = assignment;
  return (
    <section class="card stack">
      {className && <p class="eyebrow">{className}</p>}
      <div class="actions">
        <h2>{title}</h2>
        <State terms={assignment} />
        {assignment.is_extended && <span class="tag">{t("classroom-extended")}</span>}
        <span class="spacer" />
        {grade && <strong class="points">{t("classroom-points-of", { points: grade.points, total: points })}</strong>}
      </div>
      <Dates terms={assignment} />
      {grade && (
        <div class="rows">
          {items?.map((item, index) => {
            const own = grade.items[index];
            const isAnswered = own?.status === "done" || own?.status === "wrong";
            const address =
              item.kind === "exercise" ? ["exercise", item.id] : isAnswered ? ["attempts"] : ["assigned", id];
            return own && <GradedItem item={item} grade={own} address={href(address)} />;
          })}
        </div>
      )}
      {assignment.state === "closed" && <p class="aside">{t("classroom-late-earns-nothing")}</p>}
    </section>
  );
}

export function AssignedQuestions({ parts: [assignment_id] }: Route) {
  return (
    <QuestionSeries
      given={{ assignment_id }}
      title={t("classroom-assigned-questions")}
      lead={t("classroom-one-answer")}
    >
      <a class="button primary" href={href(["assignments"])}>
        {t("classroom-assignments")}
      </a>
    </QuestionSeries>
  );
}
