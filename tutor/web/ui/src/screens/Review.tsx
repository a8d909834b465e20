import type { Arguments } from "../api/tools";
import { QuestionSeries } from "../learning/QuestionSeries";
import { t } from "../shell/messages";
import { href, type Route } from "../shell/router";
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
  const course = String(given.course ?? recall("course") ?? "core");
  const title = t("page-series-title", { mode, module: String(given.module_id) });
  return (
    <QuestionSeries given={{ mode, ...given }} title={title} lead={t("page-series-lead", { mode })} course={course}>
      <div class="actions">
        <a class="button primary" href={href(["course", course])}>
          {t("page-home")}
        </a>
        <a class="button" href={href(["practice", course])}>
          {t("page-practice")}
        </a>
      </div>
    </QuestionSeries>
  );
}
