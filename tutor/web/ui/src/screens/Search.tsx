import { useEffect, useRef, useState } from "preact/hooks";
import { useLoad } from "../api/hooks";
import { request } from "../api/http";
import { call } from "../api/tools";
import { Icon } from "../components/Icon";
import { Markdown } from "../components/Markdown";
import { Await } from "../components/Status";
import { t } from "../shell/messages";
import { go, href, type Route } from "../shell/router";
import { useTitle } from "../shell/screen";
import { session } from "../shell/session";

const TYPING_MS = 200;

export function Search({ query }: Route) {
  const words = query.get("q")?.trim() ?? "";
  const [typed, setTyped] = useState(words);
  const found = useLoad(async () => (words ? (await call("search_lessons", { query: words })).matches : []), words);
  const courses = useLoad(() => call("get_progress")).value?.courses;
  const input = useRef<HTMLInputElement>(null);
  useTitle(t("page-search"));
  useEffect(() => input.current?.focus(), []);
  useEffect(() => {
    const timer = setTimeout(() => go(href(["search"], { q: typed }), { replace: true }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <div class="page narrow stack">
      <h1>{t("page-search")}</h1>
      <input
        class="search"
        type="search"
        ref={input}
        value={typed}
        aria-label={t("page-search")}
        placeholder={t("page-search-example")}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <ReferenceLinks />
      <p class="aside" role="status">
        {words && found.value && t("page-matches", { count: found.value.length })}
      </p>
      <Await loaded={found}>
        {(matches) => (
          <div class="rows">
            {matches.map(({ course, module_id, lesson_id, title, excerpt }) => (
              <a class="row match" href={href(["lesson", course, module_id, lesson_id])}>
                <strong>{title}</strong>
                <span class="eyebrow">
                  {courses?.find(({ id }) => id === course)?.title ?? course} · {module_id}.{lesson_id}
                </span>
                <Markdown text={excerpt} />
              </a>
            ))}
          </div>
        )}
      </Await>
    </div>
  );
}

export function Reference({ parts: [name = "glossary"] }: Route) {
  const loaded = useLoad(() => request<{ text: string }>(`api/reference/${name}`));
  const [, title = "", text = ""] = loaded.value?.text.match(/^# (.*)\n([\s\S]*)/) ?? [];
  useTitle(title);
  return (
    <div class="page narrow stack">
      <ReferenceLinks current={name} />
      <Await loaded={loaded}>
        {() => (
          <>
            <h1>{title}</h1>
            <Markdown text={text} />
          </>
        )}
      </Await>
    </div>
  );
}

function ReferenceLinks({ current }: { current?: string }) {
  return (
    <nav class="courses" aria-label={t("page-reference")}>
      {session.value?.reference.map((name) => (
        <a href={href(["reference", name])} aria-current={name === current ? "page" : undefined}>
          <Icon name="book" /> {t("page-reference-name", { name })}
        </a>
      ))}
    </nav>
  );
}
