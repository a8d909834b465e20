// Each place has an address after the `#`, which the server never sees: a shared circuit stays in the browser.

import { signal } from "@preact/signals";

export interface Route {
  screen: string;
  parts: string[];
  query: URLSearchParams;
}

type Query = Record<string, string | number | undefined>;

export const route = signal(currentRoute());

addEventListener("hashchange", () => {
  route.value = currentRoute();
});

/** `href(["lesson", "core", 1, 2])` is `#/lesson/core/1/2`. */
export function href(parts: (string | number)[], query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `#/${parts.join("/")}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

export function go(address: string, { replace = false } = {}) {
  if (replace) location.replace(address);
  else location.assign(address);
}

function currentRoute(): Route {
  const [path = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen = "", ...parts] = path.split("/");
  return { screen, parts, query: new URLSearchParams(query.join("?")) };
}
