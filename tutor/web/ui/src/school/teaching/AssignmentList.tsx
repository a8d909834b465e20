import { Icon } from "../../components/Icon";
import { Empty } from "../../components/Status";
import { t } from "../../shell/messages";
import { href } from "../../shell/router";
import { type Assignment, school } from "../api";
import { Act, Asking, Field } from "../forms";
import { Dates, inZone, itemName, State } from "../grades";
import type { TabProps } from "./Class";

export function AssignmentList(props: TabProps) {
  const { group, assignments } = props;
  return (
    <>
      <a class="button primary" href={href(["class", group.id, "assignments", "new"])}>
        <Icon name="plus" /> {t("classroom-new-assignment")}
      </a>
      {assignments.map((each) => (
        <AssignmentCard key={each.id} {...props} assignment={each} />
      ))}
      {!assignments.length && (
        <Empty icon="calendar">
          <p>{t("classroom-no-assignment")}</p>
        </Empty>
      )}
    </>
  );
}

function AssignmentCard({ group, path, reload, assignment }: TabProps & { assignment: Assignment }) {
  const { id, title, items, points, extensions } = assignment;
  const students = group.students.filter(({ status }) => status === "active");
  const extend = (student?: string, deadline?: string) =>
    school(`${path}/assignments/${id}/extensions/${student}`, { deadline: deadline ?? null }, "PUT").then(reload);
  return (
    <section class="card stack">
      <div class="actions">
        <h2>{title}</h2>
        <State terms={assignment} />
        <span class="spacer" />
        <strong class="points">{t("classroom-points", { count: points })}</strong>
      </div>
      <Dates terms={assignment} />
      <div class="actions">
        {items.map((item) => (
          <span class="tag" title={item.title}>
            {itemName(item)}
          </span>
        ))}
      </div>
      <div class="rows">
        {students.map(({ id: student, name, email }) => {
          const time = extensions[student];
          return (
            time && (
              <div class="row" key={student}>
                <span class="grows">
                  {t("classroom-has-until", { name: name || email, time: inZone(time, group.time_zone) })}
                </span>
                <Act label={t("classroom-take-back")} kind="quiet" act={() => extend(student)} />
              </div>
            )
          );
        })}
      </div>
      <div class="actions">
        <a class="button" href={href(["class", group.id, "progress"], { shown: id })}>
          {t("classroom-tab", { name: "progress" })}
        </a>
        <a class="button quiet" href={href(["class", group.id, "assignments", id])}>
          {t("classroom-edit")}
        </a>
        <Asking
          label={t("classroom-extend")}
          title={t("classroom-extend")}
          submit={t("page-save")}
          onSubmit={({ student, deadline }) => extend(student, deadline)}
        >
          <label class="field">
            <span>{t("classroom-student")}</span>
            <select name="student" required>
              {students.map((each) => (
                <option value={each.id}>{each.name || each.email}</option>
              ))}
            </select>
          </label>
          <Field
            label={`${t("classroom-deadline")} (${group.time_zone})`}
            name="deadline"
            type="datetime-local"
            defaultValue={assignment.deadline.slice(0, 16)}
          />
          <p class="aside">{t("classroom-extend-lead")}</p>
        </Asking>
        <Asking
          label={t("classroom-delete")}
          title={t("classroom-delete-named", { name: title })}
          submit={t("classroom-delete")}
          isDanger
          onSubmit={() => school(`${path}/assignments/${id}`, {}, "DELETE").then(reload)}
        >
          <p>{t("classroom-delete-assignment")}</p>
        </Asking>
      </div>
    </section>
  );
}
