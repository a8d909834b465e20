import { useLayoutEffect, useRef } from "preact/hooks";
import { useAction } from "../api/hooks";
import { call } from "../api/tools";
import { Choice } from "../components/Choice";
import { Sentence } from "../components/Markdown";
import { Refused } from "../components/Status";
import { t } from "../shell/messages";
import { chooseSyntax, type SyntaxName } from "../shell/preferences";
import type { Bench } from "./bench";
import { goToLine } from "./Inspector";

export function CodePanel({ bench }: { bench: Bench }) {
  const converting = useAction();
  const convert = (to: SyntaxName) =>
    converting.run(async () => {
      const circuit = await bench.settledText();
      const converted = await call("convert_circuit", { circuit, to: to === "qiskit" ? to : "openqasm3" });
      if (bench.text.peek() === circuit) bench.setText(converted.circuit);
      chooseSyntax(to);
    });
  const notices = [...bench.errors.value, ...bench.warnings.value].slice(0, 3);
  return (
    <div class="panel code-panel">
      <div class="panel-head">
        <Choice<SyntaxName>
          label={t("bench-syntax")}
          options={[
            ["openqasm", "OpenQASM"],
            ["qiskit", "Qiskit"],
          ]}
          value={bench.outline.value?.preview.syntax === "qiskit" ? "qiskit" : "openqasm"}
          onChange={convert}
        />
      </div>
      <Editor bench={bench} />
      <div class="notices" role="status">
        {notices.map((notice, place) => (
          <p class={place < bench.errors.value.length ? "notice error" : "notice warning"}>
            <button type="button" class="line-link" onClick={() => goToLine(bench, notice.line)}>
              {t("bench-line", { line: String(notice.line) })}
            </button>{" "}
            <Sentence text={notice.message} />
          </p>
        ))}
      </div>
      <Refused refusal={converting.refusal} />
    </div>
  );
}

export function Editor({ bench }: { bench: Bench }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(bench.view.dom), [bench]);
  return <div class="editor" ref={holder} />;
}
