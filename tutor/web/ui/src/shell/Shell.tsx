import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { useLoad } from "../api/hooks";
import { signedOut } from "../api/http";
import { serverAway } from "../api/tools";
import { Icon, IconButton } from "../components/Icon";
import { Empty } from "../components/Status";
import { language, t } from "./messages";
import { chooseLanguage, toggleTheme } from "./preferences";
import { href, route } from "./router";
import type { Screen } from "./screen";
import { openSession, session } from "./session";

/** `signIn` names the screen for someone whom the server does not know. */
export function Shell({ screens, signIn }: { screens: Screen[]; signIn: string }) {
  const opening = useLoad(async () => session.peek() ?? (await openSession()));
  const main = useRef<HTMLElement>(null);
  const named = (name: string) => screens.find((each) => each.name === name);
  const wanted = named(route.value.screen);
  const screen = signedOut.value && !wanted?.isPublic ? named(signIn) : wanted;
  const place = [screen?.name, ...route.value.parts].join("/");
  const lastPlace = useRef(place);
  useEffect(() => {
    if (lastPlace.current === place) return;
    lastPlace.current = place;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [place]);
  return (
    <>
      <header class="top">
        <button type="button" class="skip button primary" onClick={() => main.current?.focus()}>
          {t("page-skip")}
        </button>
        <a class="brand" href={href([])}>
          <img src="static/icon.svg" alt="" width="28" height="28" />
          Quantum Tutor
        </a>
        {session.value && !signedOut.value && <Menu screens={screens} current={screen?.under ?? screen?.name} />}
        <span class="tools">
          {session.value && !signedOut.value && (
            <a class="icon-button" href={href(["search"])} aria-label={t("page-search")} title={t("page-search")}>
              <Icon name="search" />
            </a>
          )}
          <LanguageButton />
          <IconButton icon="theme" label={t("page-theme")} onClick={toggleTheme} />
        </span>
        <div class="away" role="alert">
          {serverAway.value && <p>{t("page-away")}</p>}
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {(session.value || signedOut.value) && (
          <Guarded key={`${session.value?.storage_key} ${place}`} screen={screen} />
        )}
        {!session.value && !signedOut.value && opening.refusal?.message}
      </main>
    </>
  );
}

function Menu({ screens, current }: { screens: Screen[]; current?: string }) {
  const shown = screens.filter(({ menu }) => menu && session.value && (menu.isFor?.(session.value) ?? true));
  return (
    <nav class="menu" aria-label={t("page-menu")}>
      {shown.map(
        ({ name, menu }) =>
          menu && (
            <a href={href([name])} aria-current={name === current ? "page" : undefined}>
              <Icon name={menu.icon} />
              {t(menu.label)}
            </a>
          ),
      )}
    </nav>
  );
}

function LanguageButton() {
  const [other, name] = language.value === "fr" ? (["en", "English"] as const) : (["fr", "Français"] as const);
  return (
    <button type="button" class="icon-button" lang={other} title={name} onClick={() => chooseLanguage(other)}>
      <span aria-hidden="true">{other.toUpperCase()}</span>
      <span class="unseen">{name}</span>
    </button>
  );
}

function Guarded({ screen }: { screen?: Screen }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (screen && !error) return <screen.component {...route.value} />;
  return (
    <Empty icon="map">
      <h1>{t(error ? "page-broken" : "page-not-found")}</h1>
      <a class="button" href={href([])}>
        {t("page-home")}
      </a>
    </Empty>
  );
}
