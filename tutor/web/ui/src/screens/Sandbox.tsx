import { useEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { Refusal } from "../api/tools";
import { Icon } from "../components/Icon";
import { Refused } from "../components/Status";
import { RunButton, RunResult, useRun } from "../learning/Running";
import { t } from "../shell/messages";
import { syntax } from "../shell/preferences";
import { href, type Route } from "../shell/router";
import { useTitle } from "../shell/screen";
import { session } from "../shell/session";
import { type Bench, useBench } from "../workbench/bench";
import { Workbench } from "../workbench/Workbench";

const SOURCE_KIB = 256;
const STARTERS = {
  openqasm:
    'OPENQASM 3.0;\ninclude "stdgates.inc";\n\nqubit[2] q;\nbit[2] c;\n\nh q[0];\ncx q[0], q[1];\n\nc = measure q;\n',
  qiskit:
    "from qiskit import QuantumCircuit\n\nqc = QuantumCircuit(2, 2)\nqc.h(0)\nqc.cx(0, 1)\nqc.measure([0, 1], [0, 1])\n",
};

/** A circuit from a link has a draft of its own, so that opening one never replaces the learner's. */
export function Sandbox({ query }: Route) {
  const [starter] = useState(STARTERS[syntax.peek() ?? session.peek()?.syntax ?? "openqasm"]);
  const shared = query.get("circuit")?.replace(/\r\n?/g, "\n");
  const bench = useBench(shared ?? starter, shared ? `shared:${shared}` : "sandbox");
  const running = useRun(bench);
  useTitle(t("page-sandbox"));
  return (
    <div class="page stack">
      <div class="page-head">
        <h1>{t(shared ? "page-shared" : "page-sandbox")}</h1>
        <Files bench={bench} />
      </div>
      <Workbench bench={bench} resizable onSubmit={running.start}>
        <div class="actions">
          <RunButton running={running} />
        </div>
        <RunResult running={running} />
      </Workbench>
    </div>
  );
}

function Files({ bench }: { bench: Bench }) {
  const [link, setLink] = useState<{ address: string; isCopied: boolean }>();
  const opening = useAction();
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => setLink(undefined), [bench.text.value]);

  async function share() {
    const address = new URL(href(["sandbox"], { circuit: bench.text.peek() }), location.href).href;
    const isCopied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    setLink({ address, isCopied });
  }
  function save() {
    const address = URL.createObjectURL(new Blob([bench.text.peek()], { type: "text/plain" }));
    const download = bench.outline.peek()?.preview.syntax === "qiskit" ? "circuit.py" : "circuit.qasm";
    Object.assign(document.createElement("a"), { href: address, download }).click();
    URL.revokeObjectURL(address);
  }
  const open = (input: HTMLInputElement) =>
    opening.run(async () => {
      const file = input.files?.[0];
      input.value = "";
      if (file && file.size > SOURCE_KIB * 1024)
        throw new Refusal("limit_exceeded", t("page-file-too-large", { limit: SOURCE_KIB }));
      if (file) bench.setText(await file.text());
    });

  return (
    <>
      <div class="actions">
        <button type="button" class="button" onClick={share}>
          <Icon name="link" /> {t("page-share")}
        </button>
        <button type="button" class="button" onClick={save}>
          <Icon name="save" /> {t("page-save")}
        </button>
        <button type="button" class="button" onClick={() => chooser.current?.click()}>
          <Icon name="open" /> {t("page-open")}
        </button>
        <input
          type="file"
          hidden
          ref={chooser}
          accept=".qasm,.py,.txt"
          onChange={(event) => open(event.currentTarget)}
        />
      </div>
      {link && (
        <label class="field">
          <span role="status">{t(link.isCopied ? "page-link-copied" : "page-link")}</span>
          <input readOnly value={link.address} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      <Refused refusal={opening.refusal} />
    </>
  );
}
