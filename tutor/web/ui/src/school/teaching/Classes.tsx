// A teacher's classes, and their own courses.

import { useState } from "preact/hooks";
import { Icon } from "../../components/Icon";
import { Sentence } from "../../components/Markdown";
import { Await } from "../../components/Status";
import { t } from "../../shell/messages";
import { go, href } from "../../shell/router";
import { useTitle } from "../../shell/screen";
import { base64Of, type Class, type Courses, type Me, school, useSchool } from "../api";
import { Asking, Field, Form } from "../forms";

interface Report {
  ok: boolean;
  courses: string[];
  exercises: number;
  faults: { file: string; line?: number; place: string; message: string }[];
  unproved?: string[];
}

export function Classes() {
  const me = useSchool<Me>("me");
  useTitle(t("classroom-classes"));
  async function create(values: Record<string, string>) {
    go(href(["class", (await school<Class>("classes", values)).id, "students"]));
  }
  return (
    <div class="page narrow stack">
      <h1>{t("classroom-classes")}</h1>
      <Await loaded={me}>
        {({ classes }) => (
          <div class="rows">
            {classes.map(({ id, name, teachers }) => (
              <a class="row" href={href(["class", id])} key={id}>
                <Icon name="people" />
                <strong>{name}</strong>
                <span class="eyebrow">{teachers.join(", ")}</span>
              </a>
            ))}
          </div>
        )}
      </Await>
      <section class="card stack">
        <h2>{t("classroom-new-class")}</h2>
        <Form submit={t("classroom-create-class")} onSubmit={create}>
          <ClassFields />
        </Form>
      </section>
      <OwnCourses />
    </div>
  );
}

export function ClassFields({ name = "", time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone }) {
  return (
    <div class="fields">
      <Field label={t("classroom-class-name")} name="name" defaultValue={name} />
      <Field label={t("classroom-time-zone")} name="time_zone" defaultValue={time_zone} list="time-zones" />
      <datalist id="time-zones">
        {Intl.supportedValuesOf("timeZone").map((zone) => (
          <option value={zone} />
        ))}
      </datalist>
    </div>
  );
}

function OwnCourses() {
  const loaded = useSchool<Courses>("courses");
  const [report, setReport] = useState<Report>();
  async function upload(_: unknown, form: HTMLFormElement) {
    const file = new FormData(form).get("file") as File;
    setReport(undefined);
    setReport(await school<Report>("courses", { name: file.name, file: await base64Of(file) }));
    form.reset();
    loaded.reload();
  }
  return (
    <section class="card stack">
      <h2>{t("classroom-own-courses")}</h2>
      <p>
        <Sentence text={t("classroom-own-courses-lead")} />
      </p>
      <div class="rows">
        {loaded.value?.courses.map(
          ({ id, title, is_own }) =>
            is_own && (
              <div class="row" key={id}>
                <a class="grows" href={href(["course", id])}>
                  {title}
                </a>
                <Asking
                  label={t("classroom-delete")}
                  title={t("classroom-delete-named", { name: title })}
                  submit={t("classroom-delete")}
                  isDanger
                  onSubmit={() => school(`courses/${id}`, {}, "DELETE").then(loaded.reload)}
                />
              </div>
            ),
        )}
      </div>
      <Form
        submit={t("classroom-upload")}
        onSubmit={upload}
        beside={<span class="aside">{t("classroom-upload-time")}</span>}
      >
        <Field label={t("classroom-archive")} name="file" type="file" accept=".zip" />
      </Form>
      <div class="stack" role="status">
        {report?.ok && (
          <p class="notice">{t("classroom-course-sound", { id: report.courses.join(), count: report.exercises })}</p>
        )}
        {report?.unproved && (
          <p class="notice warning">{t("classroom-course-unproved", { ids: report.unproved.join(", ") })}</p>
        )}
        {report && !report.ok && (
          <p class="notice error">{t("classroom-course-faults", { count: report.faults.length })}</p>
        )}
        {report?.faults.map(({ file, line, place, message }) => (
          <p>
            <code>{[file, line].filter(Boolean).join(":")}</code> <span class="aside">{place}</span>
            <br />
            <Sentence text={message} />
          </p>
        ))}
      </div>
    </section>
  );
}
