// The page's sentences come from the same Fluent catalogues as the server's.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { signal } from "@preact/signals";

export type Language = "fr" | "en";

export const language = signal<Language>("fr");

const bundles = {
  fr: new FluentBundle("fr", { useIsolating: false }),
  en: new FluentBundle("en", { useIsolating: false }),
};
const files = import.meta.glob<string>("../../../../../curriculum/messages/*/{page,bench,state,classroom}.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
for (const [path, text] of Object.entries(files)) {
  bundles[path.split("/").at(-2) as Language].addResource(new FluentResource(text));
}

export function t(key: string, values?: Record<string, FluentVariable>): string {
  const bundle = bundles[language.value];
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) throw new Error(`No message ${key}`);
  return bundle.formatPattern(pattern, values);
}

export function decimal(value: number, digits = 3): string {
  const options = { maximumFractionDigits: digits, signDisplay: "negative" } as const;
  return value.toLocaleString(language.value, options).replace("-", "−");
}

/** Never rounded to an impossibility or a certainty that it is not. */
export function percent(chance: number): string {
  const written = (value: number) =>
    value.toLocaleString(language.value, { style: "percent", maximumFractionDigits: 1 });
  if (chance > 1e-9 && chance < 0.0005) return `< ${written(0.001)}`;
  if (chance < 1 - 1e-5 && chance > 0.9995) return `> ${written(0.999)}`;
  return written(chance);
}

export function moment(time: string): string {
  return new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

/** French sets a space beside some punctuation, where a line must not break. */
export function tied(text: string): string {
  return text.replace(/ (?=[?!:;»%])|(?<=«) /g, "\u00a0");
}
