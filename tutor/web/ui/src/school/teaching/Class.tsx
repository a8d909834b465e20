// One class: `#/class/ID/TAB/…`.

import { Await } from "../../components/Status";
import { t } from "../../shell/messages";
import { go, href, type Route } from "../../shell/router";
import { useTitle } from "../../shell/screen";
import { type Assignment, type Class, school, useSchool } from "../api";
import { Asking, Form } from "../forms";
import { AssignmentForm } from "./AssignmentForm";
import { AssignmentList } from "./AssignmentList";
import { ClassFields } from "./Classes";
import { Progress } from "./Progress";
import { Students } from "./Students";
import { StudentWork } from "./StudentWork";

const TABS = ["progress", "assignments", "students", "settings"];

export interface TabProps {
  group: Class;
  assignments: Assignment[];
  /** The class's route. */
  path: string;
  reload(): void;
}

export function ClassScreen({ parts: [id = "", tab = "progress", inner], query }: Route) {
  const path = `classes/${id}`;
  const loaded = useSchool<Class>(path);
  const assigned = useSchool<{ assignments: Assignment[] }>(`${path}/assignments`);
  useTitle(loaded.value?.name);
  function content(group: Class, assignments: Assignment[]) {
    const props = { group, assignments, path, reload: () => [loaded.reload(), assigned.reload()] };
    if (tab === "settings") return <Settings {...props} />;
    if (tab === "students") return <Students {...props} />;
    if (tab === "assignments") {
      return inner ? (
        <AssignmentForm {...props} edited={assignments.find((each) => each.id === inner)} />
      ) : (
        <AssignmentList {...props} />
      );
    }
    return inner ? (
      <StudentWork {...props} studentId={inner} exercise={query.get("exercise") ?? undefined} />
    ) : (
      <Progress {...props} shown={query.get("shown")} />
    );
  }
  return (
    <div class="page stack">
      <Await loaded={loaded}>
        {(group) => (
          <>
            <h1>{group.name}</h1>
            <nav class="tabs" aria-label={group.name}>
              {TABS.map((name) => (
                <a href={href(["class", id, name])} aria-current={name === tab ? "page" : undefined}>
                  {t("classroom-tab", { name })}
                </a>
              ))}
            </nav>
            <Await loaded={assigned}>{({ assignments }) => content(group, assignments)}</Await>
          </>
        )}
      </Await>
    </div>
  );
}

function Settings({ group, path }: TabProps) {
  const save = (values: Record<string, string>) =>
    school(path, values, "PUT").then(() => go(href(["class", group.id])));
  return (
    <section class="card stack">
      <Form submit={t("page-save")} onSubmit={save}>
        <ClassFields {...group} />
        <p class="aside">{t("classroom-zone-change")}</p>
      </Form>
      <Asking
        label={t("classroom-delete-class")}
        title={t("classroom-delete-named", { name: group.name })}
        submit={t("classroom-delete")}
        isDanger
        onSubmit={() => school(path, {}, "DELETE").then(() => go(href(["classes"])))}
      />
    </section>
  );
}
