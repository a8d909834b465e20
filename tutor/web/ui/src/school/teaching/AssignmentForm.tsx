import { useState } from "preact/hooks";
import { Icon, IconButton } from "../../components/Icon";
import { Sentence } from "../../components/Markdown";
import { Await } from "../../components/Status";
import { t } from "../../shell/messages";
import { go, href } from "../../shell/router";
import { type Assignment, type Courses, type Item, school, useSchool } from "../api";
import { Field, Form } from "../forms";
import { isTime, itemName } from "../grades";
import type { TabProps } from "./Class";

interface Assignable extends Omit<Item, "points"> {
  prompt: string | null;
  module_id: number;
  module_title: string;
}

const isSame = (one: Pick<Item, "kind" | "id">) => (other: Pick<Item, "kind" | "id">) =>
  one.kind === other.kind && one.id === other.id;

export function AssignmentForm({ group, path, edited }: TabProps & { edited?: Assignment }) {
  const [items, setItems] = useState(edited?.items ?? []);
  const list = href(["class", group.id, "assignments"]);
  const toggle = (item: Omit<Item, "points">) =>
    setItems(
      items.some(isSame(item)) ? items.filter((each) => !isSame(item)(each)) : [...items, { ...item, points: 1 }],
    );
  const setPoints = (item: Item, points: number) =>
    setItems(items.map((each) => (each === item ? { ...item, points } : each)));
  async function save(values: Record<string, string>) {
    const release = (name: string) => (values[name] === "date" ? values[`${name}-date`] : values[name]);
    const draft = {
      title: values.title,
      items: items.map(({ kind, id, points }) => ({ kind, id, points })),
      opens: values.opens || null,
      deadline: values.deadline,
      hints: release("hints"),
      solutions: release("solutions"),
    };
    await (edited ? school(`${path}/assignments/${edited.id}`, draft, "PUT") : school(`${path}/assignments`, draft));
    go(list);
  }
  const cancel = (
    <a class="button" href={list}>
      {t("page-cancel")}
    </a>
  );
  return (
    <div class="columns">
      <Picker chosen={items} toggle={toggle} />
      <section class="card stack">
        <h2>{edited?.title ?? t("classroom-new-assignment")}</h2>
        <Form submit={t("page-save")} onSubmit={save} beside={cancel}>
          <Field label={t("classroom-title")} name="title" defaultValue={edited?.title} />
          <div class="fields">
            <Field
              label={t("classroom-opens-field")}
              name="opens"
              type="datetime-local"
              required={false}
              defaultValue={edited?.opens.slice(0, 16)}
            />
            <Field
              label={`${t("classroom-deadline")} (${group.time_zone})`}
              name="deadline"
              type="datetime-local"
              defaultValue={edited?.deadline.slice(0, 16)}
            />
            <Release name="hints" label={t("classroom-hints")} saved={edited?.hints ?? "usual"} />
            <Release name="solutions" label={t("classroom-solutions")} saved={edited?.solutions ?? "deadline"} />
          </div>
          <div class="rows">
            {items.map((item) => (
              <div class="row compact" key={`${item.kind} ${item.id}`}>
                <span class="grows">{itemName(item)}</span>
                <label class="field inline">
                  <span>{t("classroom-points-field")}</span>
                  <input
                    type="number"
                    min={0}
                    max={1000}
                    step="any"
                    required
                    defaultValue={item.points}
                    onInput={(event) => setPoints(item, event.currentTarget.valueAsNumber)}
                  />
                </label>
                <IconButton icon="cross" label={t("classroom-remove")} onClick={() => toggle(item)} />
              </div>
            ))}
          </div>
          {!items.length && <p class="notice">{t("classroom-pick-items")}</p>}
          {items.some(({ kind }) => kind !== "exercise") && <p class="aside">{t("classroom-questions-reserved")}</p>}
        </Form>
      </section>
    </div>
  );
}

function Release({ name, label, saved }: { name: string; label: string; saved: string }) {
  const [when, setWhen] = useState(isTime(saved) ? "date" : saved);
  return (
    <div class="stack">
      <label class="field">
        <span>{label}</span>
        <select name={name} value={when} onChange={(event) => setWhen(event.currentTarget.value)}>
          {["usual", "deadline", "date", "never"].map((each) => (
            <option value={each}>{t("classroom-release", { when: each })}</option>
          ))}
        </select>
      </label>
      {when === "date" && (
        <input
          type="datetime-local"
          name={`${name}-date`}
          aria-label={label}
          required
          defaultValue={isTime(saved) ? saved.slice(0, 16) : ""}
        />
      )}
    </div>
  );
}

function Picker({ chosen, toggle }: { chosen: Item[]; toggle(item: Assignable): void }) {
  const [course, setCourse] = useState("core");
  const courses = useSchool<Courses>("courses");
  const loaded = useSchool<{ items: Assignable[] }>(`courses/${course}`);
  return (
    <section class="stack">
      <label class="field">
        <span>{t("classroom-course")}</span>
        <select value={course} onChange={(event) => setCourse(event.currentTarget.value)}>
          {courses.value?.courses.map(({ id, title }) => (
            <option value={id}>{title}</option>
          ))}
        </select>
      </label>
      <Await loaded={loaded}>
        {({ items }) => (
          <div class="rows">
            {[...new Map(items.map((each) => [each.module_id, each.module_title]))].map(([module, title]) => (
              <details class="row" key={`${course} ${module}`}>
                <summary>
                  <Icon name="right" />
                  <strong>{`${module}. ${title}`}</strong>
                </summary>
                <div class="stack">
                  {items.map(
                    (item) =>
                      item.module_id === module && (
                        <label class="pick">
                          <input type="checkbox" checked={chosen.some(isSame(item))} onChange={() => toggle(item)} />
                          <span class="grows">
                            <strong>{itemName(item)}</strong>
                            <span class="aside">
                              <Sentence
                                text={
                                  item.prompt?.replace(/\$[^$]*<<[^$]*\$|<<.*?>>/g, "…") ?? t("classroom-test-lead")
                                }
                              />
                            </span>
                          </span>
                        </label>
                      ),
                  )}
                </div>
              </details>
            ))}
          </div>
        )}
      </Await>
    </section>
  );
}
