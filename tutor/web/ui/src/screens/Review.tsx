import type { Arguments } from "../api/tools";
import { CourseContext, Sentence } from "../components/Markdown";
import { Empty } from "../components/Status";
import { Questions, useQuestions } from "../learning/Questions";
import { t } from "../shell/messages";
import { href, type Route } from "../shell/router";
import { useTitle } from "../shell/screen";
import { recall } from "../shell/storage";

export function Review() {
  return <Series mode="review" given={{}} />;
}

export function Practice({ parts: [course, module_id, lesson_id] }: Route) {
  return <Series mode="practice" given={{ course, module_id, lesson_id }} />;
}

export function Test({ parts: [course, module_id] }: Route) {
  return <Series mode="test" given={{ course, module_id }} />;
}

function Series({ mode, given }: { mode: "review" | "practice" | "test"; given: Arguments }) {
  const asking = useQuestions({ mode, ...given });
  const course = String(given.course ?? recall("course") ?? "core");
  const title = t("page-series-title", { mode, module: String(given.module_id) });
  const question = asking.loaded.value;
  useTitle(title);
  return (
    <div class={question && !question.done && question.kind === "circuit" ? "page medium stack" : "page narrow stack"}>
      <h1>{title}</h1>
      <p class="lead">{t("page-series-lead", { mode })}</p>
      <div class="card">
        <CourseContext.Provider value={question && !question.done ? question.course : course}>
          <Questions
            asking={asking}
            whenDone={({ message }) => (
              <Empty icon="check">
                <p role="status">
                  <Sentence text={message} />
                </p>
                <div class="actions">
                  <a class="button primary" href={href(["course", course])}>
                    {t("page-home")}
                  </a>
                  <a class="button" href={href(["practice", course])}>
                    {t("page-practice")}
                  </a>
                </div>
              </Empty>
            )}
          />
        </CourseContext.Provider>
      </div>
    </div>
  );
}
