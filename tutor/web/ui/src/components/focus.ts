const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Arrow keys go from button to button in a group that is one stop for Tab. */
export function arrowThroughButtons(event: KeyboardEvent) {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const place = buttons.indexOf(event.target as HTMLButtonElement);
  const ends: Record<string, number> = { Home: 0, End: buttons.length - 1 };
  const next = ends[event.key] ?? place + (STEPS[event.key] ?? Number.NaN);
  if (Number.isNaN(next) || event.shiftKey || event.altKey) return;
  event.preventDefault();
  buttons[next]?.focus();
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
