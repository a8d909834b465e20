// CodeMirror, set up for circuits.

import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Notice } from "../api/preview";
import { STANDARD_TILES } from "../circuit/gates";
import { offsetOf } from "../circuit/outline";
import { t } from "../shell/messages";
import type { Bench } from "./bench";

const KEYWORDS = {
  openqasm:
    "OPENQASM include qubit bit qreg creg gate def if else for while in const input output int uint float angle bool " +
    "let return break continue ctrl negctrl inv pow barrier",
  qiskit: "from import as def return if elif else for while in with range QuantumCircuit append if_test barrier",
};
const ALL_KEYWORDS = new Set(Object.values(KEYWORDS).join(" ").split(" "));
const GATES = new Set([...STANDARD_TILES.map((tile) => tile.id), ..."cy ch cp crx cry crz cswap ccz sx".split(" ")]);

// The two syntaxes are alike enough, word by word, to be coloured by one rule.
const circuitLanguage = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^(\/\/|#).*|^\/\*.*?\*\//)) return "comment";
    if (stream.match(/^"[^"]*"|^'[^']*'/)) return "string";
    if (stream.match(/^\d+\.?\d*|^pi\b|^π/)) return "number";
    if (!stream.match(/^[\p{L}_][\p{L}\p{N}_]*/u)) {
      stream.next();
      return null;
    }
    if (ALL_KEYWORDS.has(stream.current())) return "keyword";
    return GATES.has(stream.current()) ? "typeName" : null;
  },
});

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (last, { effects, changes }) => effects.find((each) => each.is(setMarks))?.value ?? last.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function editorExtensions(bench: Bench): Extension {
  const point = (view: EditorView, offset: number) => {
    bench.pointedLine.value = view.state.doc.lineAt(offset).number;
  };
  const pointAway = () => {
    bench.pointedLine.value = undefined;
  };
  return [
    EditorView.cspNonce.of(document.querySelector<HTMLScriptElement>("script[nonce]")?.nonce ?? ""),
    EditorView.contentAttributes.of(() => ({ "aria-label": t("bench-code"), tabindex: "0" })),
    EditorView.lineWrapping,
    lineNumbers(),
    drawSelection(),
    history(),
    bracketMatching(),
    circuitLanguage,
    syntaxHighlighting(classHighlighter),
    autocompletion({ override: [(context) => completions(context, bench)], icons: false }),
    keymap.of([...defaultKeymap.filter((binding) => binding.key !== "Mod-Enter"), ...historyKeymap]),
    marks,
    EditorView.domEventHandlers({
      mousemove: (event, view) => point(view, view.posAtCoords(event, false)),
      keyup: (_, view) => point(view, view.state.selection.main.head),
      mouseleave: pointAway,
      blur: pointAway,
    }),
  ];
}

export function showMarks(view: EditorView, pointed: number | undefined, blamed: number[]) {
  const { doc } = view.state;
  const mark = (name: string) => (line?: number) =>
    line && line <= doc.lines ? [Decoration.line({ class: name }).range(doc.line(line).from)] : [];
  const ranges = [...mark("pointed")(pointed), ...blamed.flatMap(mark("blamed"))];
  view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
}

export function showNotices(view: EditorView, errors: Notice[], warnings: Notice[]) {
  const text = view.state.doc.toString();
  const underlined = (severity: Diagnostic["severity"]) => (notice: Notice) => {
    const place = Math.min(offsetOf(text.split("\n"), notice.line, notice.column), text.length);
    const length = text.slice(place).match(/^[\w[\]]+|^\S/)?.[0].length ?? 0;
    // What is missing is shown on the character before it.
    return { from: length ? place : Math.max(0, place - 1), to: place + length, severity, message: notice.message };
  };
  const diagnostics = [...errors.map(underlined("error")), ...warnings.map(underlined("warning"))];
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

function completions(context: CompletionContext, bench: Bench): CompletionResult | null {
  const word = context.matchBefore(/[\p{L}_][\w[]*/u);
  if ((!word && !context.explicit) || context.matchBefore(/(\/\/|#).*/)) return null;
  const preview = bench.outline.peek()?.preview;
  const isPython = preview?.syntax === "qiskit";
  const names = isPython || !preview ? [] : [...preview.qubits, ...preview.bits];
  return {
    from: word?.from ?? context.pos,
    options: [
      ...STANDARD_TILES.map(({ id }) => ({ label: id, detail: t(`bench-gate-${id}`), boost: 1 })),
      ...[...names, ...(preview?.gates.map((gate) => gate.name) ?? []), "pi"].map((label) => ({ label })),
      ...KEYWORDS[isPython ? "qiskit" : "openqasm"].split(" ").map((label) => ({ label })),
    ],
  };
}
