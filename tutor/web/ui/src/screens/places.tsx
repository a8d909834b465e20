// The addresses of lessons and exercises.

import { useLoad } from "../api/hooks";
import { request } from "../api/http";
import type { CourseMap } from "../api/results";
import { Refusal } from "../api/tools";
import { Await } from "../components/Status";
import { t } from "../shell/messages";
import { go, href, type Route } from "../shell/router";

export function loadMap(course: string): Promise<CourseMap> {
  return request(`api/courses/${course}`);
}

export function lessonsOf(map: CourseMap) {
  return map.modules.flatMap((module) =>
    module.lessons.map((lesson) => ({ module, lesson, address: href(["lesson", map.id, module.id, lesson.id]) })),
  );
}

/** `#/exercise/advanced/2-1-a` leads to the lesson that holds it. */
export function ExerciseScreen({ parts }: Route) {
  const id = decodeURIComponent(parts.join("/"));
  const found = useLoad(async () => {
    const map = await loadMap(parts.length > 1 ? (parts[0] ?? "") : "core");
    const place = lessonsOf(map).find(({ lesson }) => lesson.exercises.includes(id));
    if (!place) throw new Refusal("unknown_exercise", t("page-not-found"));
    go(href(["lesson", map.id, place.module.id, place.lesson.id], { exercise: id }), { replace: true });
  });
  return <Await loaded={found}>{() => null}</Await>;
}
