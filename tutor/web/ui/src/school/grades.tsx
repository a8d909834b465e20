// Dates, items and grades, as students and teachers both see them.

import { Icon, type IconName } from "../components/Icon";
import { language, t } from "../shell/messages";
import type { Item, ItemGrade, Terms } from "./api";

const ICONS: Partial<Record<ItemGrade["status"], IconName>> = { done: "check", wrong: "cross", late: "review" };

export function inZone(time: string, timeZone: string): string {
  const parts = {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
  } as const;
  return new Date(time).toLocaleString(language.value, { ...parts, timeZone });
}

export function isTime(release: string): boolean {
  return /^\d/.test(release);
}

export function itemName({ kind, id }: Pick<Item, "kind" | "id">): string {
  return t("classroom-item", { kind, id: kind === "test" ? (id.split("/")[1] ?? "") : id.replace(/^core\//, "") });
}

export function Dates({ terms }: { terms: Terms }) {
  const zone = terms.time_zone;
  const release = (when: string) => (isTime(when) ? inZone(when, zone) : t("classroom-release", { when }));
  const facts = [
    ["classroom-opens", inZone(terms.opens, zone)],
    ["classroom-deadline", `${inZone(terms.deadline, zone)} (${zone})`],
    ["classroom-hints", release(terms.hints)],
    ["classroom-solutions", release(terms.solutions)],
  ] as const;
  return (
    <dl class="terms">
      {facts.map(([label, text]) => (
        <div>
          <dt>{t(label)}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function State({ terms: { state } }: { terms: Terms }) {
  return <span class={state === "open" ? "tag good" : "tag"}>{t("classroom-state", { state })}</span>;
}

export function described({ status, tries, hints, saw_solution }: ItemGrade): string {
  const parts = [
    t("classroom-status", { status }),
    tries > 0 && t("classroom-tries", { count: tries }),
    hints > 0 && t("classroom-hints-taken", { count: hints }),
    saw_solution && t("classroom-saw-solution"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Its shape tells as much as its colour. A corner marks help. */
export function Mark({ grade }: { grade: ItemGrade }) {
  const icon = ICONS[grade.status];
  const help = grade.saw_solution ? "key" : grade.hints ? "bulb" : undefined;
  return (
    <span class={`mark ${grade.status}`} role="img" aria-label={described(grade)} title={described(grade)}>
      {icon ? <Icon name={icon} /> : grade.tries || ""}
      {help && (
        <span class="help">
          <Icon name={help} />
        </span>
      )}
    </span>
  );
}

export function GradedItem({ item, grade, address }: { item: Item; grade: ItemGrade; address?: string }) {
  const Row = address ? "a" : "div";
  return (
    <Row class="row" href={address}>
      <Mark grade={grade} />
      <span class="grows">
        <strong>{itemName(item)}</strong> {item.title}
        <span class="aside">{described(grade)}</span>
      </span>
      <span class="points">{t("classroom-points-of", { points: rounded(grade.points), total: item.points })}</span>
    </Row>
  );
}

export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}
