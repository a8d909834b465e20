import type { ComponentChildren } from "preact";
import type { Loaded } from "../api/hooks";
import type { Refusal } from "../api/tools";
import { t } from "../shell/messages";
import { Icon, type IconName } from "./Icon";
import { Sentence } from "./Markdown";

export function Refused({ refusal }: { refusal?: Refusal }) {
  if (!refusal) return null;
  return (
    <p class="notice warning" role="alert">
      <Sentence text={refusal.message} />
    </p>
  );
}

/** Shows `children` once there is a value; until then, that it is loading or why it is not. */
export function Await<Value>(props: { loaded: Loaded<Value>; children(value: Value): ComponentChildren }) {
  const { value, refusal } = props.loaded;
  if (value !== undefined) return <>{props.children(value)}</>;
  if (refusal) return <Refused refusal={refusal} />;
  return (
    <p class="loading" role="status">
      {t("page-loading")}
    </p>
  );
}

export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      {children}
    </div>
  );
}

export function Meter({ value, total, label }: { value: number; total: number; label: string }) {
  return <progress value={value} max={total || 1} aria-label={label} />;
}
