// Who is in a class, and the ways to add more.

import { useState } from "preact/hooks";
import { t } from "../../shell/messages";
import { href } from "../../shell/router";
import { base64Of, type Student, school } from "../api";
import { Act, Asking, Copyable, Field, Form } from "../forms";
import type { TabProps } from "./Class";

interface Added {
  email: string;
  name: string;
  outcome: "invited" | "asked" | "member" | "teacher";
  link: string | null;
}

export function Students(props: TabProps) {
  const { group, path, reload } = props;
  const [added, setAdded] = useState<Added[]>([]);
  async function add({ text }: Record<string, string>, form: HTMLFormElement) {
    const file = new FormData(form).get("file") as File;
    const { people } = await school<{ people: Added[] }>(
      `${path}/students`,
      file.name ? { file: await base64Of(file) } : { text },
    );
    // A link is shown only once, so the earlier ones stay.
    setAdded([
      ...people,
      ...added.filter((each) => each.link && !people.some((again) => again.link && again.email === each.email)),
    ]);
    form.reset();
    reload();
  }
  const setCode = (code: string) => school(`${path}/code`, { code }, "PUT").then(reload);
  return (
    <>
      {added.length > 0 && <Links added={added} />}
      <div class="columns">
        <section class="card stack">
          <h2>{t("classroom-add-students")}</h2>
          <Form submit={t("classroom-add")} onSubmit={add}>
            <label class="field">
              <span>{t("classroom-roster-paste")}</span>
              <textarea name="text" rows={4} spellcheck={false} />
            </label>
            <Field
              label={t("classroom-roster-file")}
              name="file"
              type="file"
              accept=".csv,.tsv,.txt"
              required={false}
            />
          </Form>
        </section>
        <section class="card stack">
          <h2>{t("classroom-code")}</h2>
          <p>{t("classroom-code-lead")}</p>
          {group.code ? (
            <>
              <p class="class-code">{group.code.replace(/^.{5}/, "$&-")}</p>
              <Copyable
                label={t("classroom-address")}
                text={new URL(href(["join", group.code]), document.baseURI).href}
              />
              <Act label={t("classroom-withdraw-code")} act={() => setCode("none")} />
            </>
          ) : (
            <Act label={t("classroom-make-code")} act={() => setCode("new")} />
          )}
        </section>
      </div>
      <div class="rows">
        {group.students.map((student) => (
          <StudentRow key={student.id} {...props} student={student} />
        ))}
      </div>
    </>
  );
}

function Links({ added }: { added: Added[] }) {
  const rows = added.flatMap(({ email, link }) => (link ? [`${email},${link}\r\n`] : []));
  const file = `data:text/csv;charset=utf-8,${encodeURIComponent(`email,link\r\n${rows.join("")}`)}`;
  return (
    <section class="card stack" aria-live="polite">
      {rows.length > 0 && (
        <div class="page-head">
          <h2>{t("classroom-links")}</h2>
          <a class="button primary" href={file} download="invitations.csv">
            {t("classroom-download-links")}
          </a>
          <p class="notice">{t("classroom-links-once")}</p>
        </div>
      )}
      <div class="rows">
        {added.map(({ email, name, outcome, link }) => (
          <div class="row">
            <Named name={name} email={email} />
            {link ? (
              <Copyable label={t("classroom-link-for", { email })} text={link} />
            ) : (
              <span class="tag">{t("classroom-outcome", { outcome })}</span>
            )}
          </div>
        ))}
      </div>
    </section>
  );
}

function Named({ name, email }: { name?: string; email: string }) {
  return (
    <span class="grows">
      <strong>{name || email}</strong>
      {name && <span class="aside">{email}</span>}
    </span>
  );
}

function StudentRow({ student, path, reload }: TabProps & { student: Student }) {
  const { id, email, status } = student;
  const name = student.name || email;
  const [link, setLink] = useState<string>();
  const act = <Result,>(action: string) => school<Result>(`${path}/students/${id}/${action}`, {});
  const standing = status === "active" && !student.has_password ? "invited" : status;
  return (
    <div class="row">
      <Named name={student.name} email={email} />
      {standing !== "active" && <span class="tag">{t("classroom-standing", { standing })}</span>}
      {status === "active" && (
        <Act
          label={t("classroom-new-link")}
          kind="quiet"
          act={async () => setLink((await act<{ link: string }>("link")).link)}
        />
      )}
      {status !== "removed" && (
        <Asking
          label={t("classroom-remove")}
          title={t("classroom-remove-named", { name })}
          submit={t("classroom-remove")}
          onSubmit={() => act("remove").then(reload)}
        >
          <p>{t("classroom-remove-lead")}</p>
        </Asking>
      )}
      {status !== "pending" && (
        <Asking
          label={t("classroom-erase")}
          title={t("classroom-erase-named", { name })}
          submit={t("classroom-erase-for-good")}
          isDanger
          onSubmit={() => act("erase").then(reload)}
        >
          <p>{t("classroom-erase-lead")}</p>
          <label class="actions">
            <input type="checkbox" required /> {t("classroom-erase-understood")}
          </label>
        </Asking>
      )}
      {link && status === "active" && (
        <div class="whole">
          <Copyable label={t("classroom-link-for", { email })} text={link} />
        </div>
      )}
    </div>
  );
}
