import { IconButton } from "../components/Icon";
import { t } from "../shell/messages";
import type { Bench } from "./bench";

/** What the circuit is given from outside its text: the values of its inputs, and a state to start from. */
export function Given({ bench }: { bench: Bench }) {
  const names = bench.outline.value?.preview.inputs ?? [];
  const state = bench.given.value.initial_state;
  if (!state && !names.length) return null;
  function setInput(name: string, value: string) {
    const entries = Object.entries({ ...bench.inputs(), [name]: value.trim() });
    bench.give({ inputs: Object.fromEntries(entries.filter(([, each]) => each !== "")) });
  }
  return (
    <div class="given-values">
      {names.map((name) => (
        <label class="field inline" key={name}>
          <code>{name} =</code>
          <input
            class="code"
            defaultValue={bench.inputs()?.[name]}
            onChange={(event) => setInput(name, event.currentTarget.value)}
          />
        </label>
      ))}
      {!!state && (
        <span class="joined">
          {t("bench-starts-from", { state: String(state) })}
          <IconButton
            icon="cross"
            label={t("bench-start-from-zero")}
            onClick={() => bench.give({ initial_state: undefined })}
          />
        </span>
      )}
    </div>
  );
}
