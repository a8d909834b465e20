import type { Preview } from "../api/preview";
import { type Circuit, type Instruction, operands, type Range, resized, type Syntax, splitArguments } from "./syntax";

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#?pragma\b.*|"[^"\n]*"|\w+|\S/gm;
const CONDITION = /^if\s*\(\s*([\w[\]]+)\s*(?:==\s*(?:1|true)\s*)?\)\s*(?:\{([^{}]*)\}|([^{}]*))$/;
const MEASURE = /^measure\b|^\w+\s*(\[[^\]]*\])?\s*=\s*measure\b/;
const CALL = /^(?:.*@)?\s*[\p{L}_][\p{L}\p{N}_]*\s*(?:\((.*)\))?[^()]*$/su;
const NAMED = new Set(["cx", "cy", "cz", "ch", "cp", "crx", "cry", "crz", "cswap", "ccx"]);

export const openqasm: Syntax = {
  comment: "//",
  statements,

  isDefinition: (statement) => /^(def|gate)\b/.test(statement),

  read(statement, operation, { preview }) {
    const guarded = statement.match(CONDITION);
    const condition = guarded ? preview.bits.indexOf(guarded[1] ?? "") : undefined;
    const body = (guarded ? (guarded[2] ?? guarded[3] ?? "") : statement).trim().replace(/\s*;$/, "");
    if (condition === -1 || /\/[/*]/.test(body) || squeezed(body) !== squeezed(operation.text)) return;
    if (operation.kind === "measure") {
      const keepsItsBit = operation.bit !== undefined || !/=|->/.test(body);
      return MEASURE.test(body) && keepsItsBit ? { params: [], condition } : undefined;
    }
    const call = body.match(CALL);
    return call ? { params: splitArguments(call[1] ?? ""), condition } : undefined;
  },

  write(instruction, circuit) {
    const statement = `${unconditional(instruction, circuit)};`;
    if (instruction.condition === undefined) return statement;
    return `if (${circuit.preview.bits[instruction.condition]}) { ${statement} }`;
  },

  imports: () => [],

  end: ({ text }) => text.length,

  resize({ text, preview }, by) {
    const declared = (pattern: RegExp, size: number) =>
      statements(text).flatMap((range) => resized(text, range, pattern, size, by));
    const size = preview.qubits.length;
    const qubits = declared(/^(?:qubit|qreg\s+\w+)\s*\[(\d+)\]/d, size);
    // As many bits as qubits keeps `c = measure q` right.
    return qubits.length ? [...qubits, ...declared(/^(?:bit|creg\s+\w+)\s*\[(\d+)\]/d, size)] : undefined;
  },
};

function statements(text: string): Range[] {
  const found: Range[] = [];
  let from: number | undefined;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (/^\/[/*]|^\s*#?pragma\b/.test(token)) continue;
    // These carry on a statement that a closing brace seemed to end.
    from ??= ["else", "{", ";"].includes(token) ? (found.pop()?.from ?? index) : index;
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) depth--;
    if (depth <= 0 && (token === ";" || token === "}")) {
      found.push({ from, to: index + 1 });
      from = undefined;
    }
  }
  return found;
}

function unconditional(instruction: Instruction, { preview }: Circuit): string {
  const qubits = operands(instruction)
    .map((qubit) => preview.qubits[qubit])
    .join(", ");
  if (instruction.bit !== undefined) {
    const bit = preview.bits[instruction.bit];
    return preview.syntax === "openqasm2" ? `measure ${qubits} -> ${bit}` : `${bit} = measure ${qubits}`;
  }
  const params = instruction.params.length ? `(${instruction.params.join(", ")})` : "";
  return `${controlledName(instruction, preview)}${params} ${qubits}`;
}

function controlledName({ name, controls, defined }: Instruction, { gates }: Preview): string {
  if (controls.some((control) => !control.value)) {
    return controls.map((control) => (control.value ? "ctrl @ " : "negctrl @ ")).join("") + name;
  }
  const named = "c".repeat(controls.length) + name;
  if (!controls.length || (NAMED.has(named) && !defined && !gates.some((gate) => gate.name === named))) return named;
  return `ctrl${controls.length > 1 ? `(${controls.length})` : ""} @ ${name}`;
}

function squeezed(text: string): string {
  return text.replace(/\s/g, "");
}
