// What a learner chose in this browser, over the server's settings.

import { signal } from "@preact/signals";
import { type Language, language } from "./messages";
import { keep, recall } from "./storage";

export type SyntaxName = "openqasm" | "qiskit";

/** Of the lessons and questions opened from now on. Until one is chosen, the server's setting holds. */
export const syntax = signal<SyntaxName | undefined>(undefined);

export function applyPreferences(usualLanguage: Language) {
  setLanguage((recall("language") as Language) ?? usualLanguage);
  syntax.value = recall("syntax") as SyntaxName | undefined;
  document.documentElement.style.colorScheme = recall("theme") ?? "";
}

export function chooseLanguage(chosen: Language) {
  keep("language", chosen);
  setLanguage(chosen);
}

export function chooseSyntax(chosen: SyntaxName) {
  keep("syntax", chosen);
  syntax.value = chosen;
}

/** Back on the system's theme, the page follows the system again. */
export function toggleTheme() {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (style.colorScheme || system) === "dark" ? "light" : "dark";
  style.colorScheme = next === system ? "" : next;
  keep("theme", style.colorScheme || undefined);
}

function setLanguage(chosen: Language) {
  language.value = chosen;
  document.documentElement.lang = chosen;
}
