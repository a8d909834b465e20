import {
  type Change,
  type Circuit,
  type Instruction,
  operands,
  type Range,
  resized,
  type Syntax,
  splitArguments,
} from "./syntax";

const TOKEN = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|\\\n|\w+|\S/g;
const CONDITION = /^with\s+\w+\.if_test\(\(\s*(.+?)\s*,\s*(?:1|True)\s*\)\):\s*\n\s+(.*)$/;
const CALL = /^(\w+)\.(\w+)\(([^;#]*)\)$/;
const CONTROLLED = /^\w+Gate\((.*?)\)\.control\([^()]*\)$/;
const ONLY_LOOKS = /^(draw|depth|size|width|count_ops|decompose|copy|qasm)$/;
const METHODS = new Set("cx cy cz ch cs csdg csx cp crx cry crz cswap ccx ccz".split(" "));
const CLASSES: Record<string, string> = { p: "Phase", sdg: "Sdg", tdg: "Tdg", swap: "Swap", id: "I", sxdg: "SXdg" };

export const qiskit: Syntax = {
  comment: "#",
  statements,

  // Gates put in another circuit run when that one is appended.
  isDefinition: (statement, { text }) => /^def\b/.test(statement) || !builds(statement, variable(text)),

  read(statement, operation, { text, preview }) {
    const guarded = statement.match(CONDITION);
    const condition = guarded ? bitIndex(guarded[1] ?? "", preview.bits) : undefined;
    const [, receiver, method = "", inside = ""] = (guarded?.[2] ?? statement).match(CALL) ?? [];
    if (condition === -1 || receiver !== variable(text)) return;
    if (inside.includes(".c_if(")) return;
    const given = splitArguments(inside);
    if (method === "append") {
      const [source = ""] = given;
      if (operation.defined) return operation.controls ? undefined : { params: [], source, condition };
      const controlled = source.match(CONTROLLED);
      return controlled ? { params: splitArguments(controlled[1] ?? ""), condition } : undefined;
    }
    // Any other method stands for gates whose angles are not its arguments, or does more than they do.
    if (!["", "c", "cc", "mc"].some((prefix) => method === prefix + operation.name)) return;
    const params = given.slice(0, operation.params?.length ?? 0);
    return operation.defined || params.some((param) => param.includes("=")) ? undefined : { params, condition };
  },

  write(instruction, circuit) {
    const { condition } = instruction;
    const name = variable(circuit.text);
    const statement = `${name}.${methodCall(instruction, circuit)}`;
    if (condition === undefined) return statement;
    const bit = inRegister(circuit.preview.bits[condition], circuit.text) ?? `${name}.clbits[${condition}]`;
    return `with ${name}.if_test((${bit}, 1)):\n    ${statement}`;
  },

  imports(written, text) {
    const wanted = [
      ...(/(?<![\w.])pi\b/.test(written) ? [["math", "pi"]] : []),
      ...[...new Set(written.match(/(?<![\w.])\w+Gate(?=\()/g))].map((name) => ["qiskit.circuit.library", name]),
    ];
    const missing = wanted.filter(([, name]) => !new RegExp(`import .*\\b${name}\\b|^${name} *=`, "m").test(text));
    const from = statements(text)[0]?.from ?? 0;
    return missing.map(([module, name]): Change => ({ from, to: from, insert: `from ${module} import ${name}\n` }));
  },

  end({ text }: Circuit) {
    const ranges = statements(text);
    const last = ranges.findLastIndex((range) => builds(text.slice(range.from, range.to), variable(text)));
    return ranges[last + 1]?.from ?? text.length;
  },

  resize({ text, preview }, by) {
    const declared = (pattern: RegExp) =>
      statements(text).flatMap((range) => resized(text, range, pattern, preview.qubits.length, by));
    const qubits = declared(new RegExp(`^(?:${variable(text)} = QuantumCircuit|\\w+ = QuantumRegister)\\((\\d+)`, "d"));
    // As many bits as qubits keeps `qc.measure(q, c)` right.
    return qubits.length === 1 ? [...qubits, ...declared(/^\w+ = ClassicalRegister\((\d+)/d)] : undefined;
  },
};

function statements(text: string): Range[] {
  const found: Range[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.startsWith("#")) continue;
    const last = found.at(-1);
    const startsLine = text[index - 1] === "\n" && text[index - 2] !== "\\";
    const starts = startsLine && depth === 0 && !["else", "elif", "except", "finally"].includes(token);
    if (starts || !last) found.push({ from: index, to: index + token.length });
    else last.to = index + token.length;
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) depth--;
  }
  return found;
}

/** The name of the circuit: `qc`, or the last that the program makes. */
function variable(text: string): string {
  const names = [...text.matchAll(/^(\w+)\s*=\s*(?:\w+\.)?QuantumCircuit\(/gm)].map((match) => match[1]);
  return names.includes("qc") ? "qc" : (names.at(-1) ?? "qc");
}

function builds(statement: string, name: string): boolean {
  const methods = [...statement.matchAll(new RegExp(`\\b${name}\\.(\\w+)\\(`, "g"))];
  const assigns = new RegExp(`^${name}\\s*=`).test(statement);
  const isPassed = new RegExp(`^(?!print|display|execute|transpile|plot_)\\w+\\(.*\\b${name}\\b`).test(statement);
  return assigns || isPassed || methods.some(([, method = ""]) => !ONLY_LOOKS.test(method));
}

function bitIndex(written: string, bits: string[]): number {
  const number = written.match(/^(?:\w+\.clbits\[(\d+)\]|(\d+))$/);
  return number ? Number(number[1] ?? number[2]) : bits.indexOf(written);
}

/** `q[0]`, where the program has a register `q` in a variable of that name. */
function inRegister(name: string | undefined, text: string): string | undefined {
  const register = name?.match(/^(\w+)\[\d+\]$/)?.[1];
  const declaration = new RegExp(`^${register} = \\w+Register\\(\\w+, *(name=)?["']${register}["']\\)`, "m");
  return register && declaration.test(text) ? name : undefined;
}

function methodCall(instruction: Instruction, { text, preview }: Circuit): string {
  const { name, params, controls, bit } = instruction;
  const qubits = operands(instruction).map((qubit) => inRegister(preview.qubits[qubit], text) ?? qubit);
  const count = controls.length;
  // Qiskit reads the first control as the lowest bit.
  const state = controls.reduce((sum, control, place) => sum + (control.value ? 2 ** place : 0), 0);
  const options = state === 2 ** count - 1 ? [] : [`ctrl_state=${state}`];
  const method = "c".repeat(count) + name;
  if (bit !== undefined) return `measure(${qubits[0]}, ${inRegister(preview.bits[bit], text) ?? bit})`;
  if (!instruction.defined && (!count || METHODS.has(method))) {
    return `${method}(${[...params, ...qubits, ...options].join(", ")})`;
  }
  const standard = `${CLASSES[name] ?? name.toUpperCase()}Gate(${params.join(", ")})`;
  const gate = instruction.defined ? (instruction.source ?? `${name}.to_gate()`) : standard;
  return `append(${gate}${count ? `.control(${[count, ...options].join(", ")})` : ""}, [${qubits.join(", ")}])`;
}

/** The program with these definitions of its black boxes. Nothing, unless each box is plainly built in one place. */
export function withBoxes(text: string, definitions: string): string | undefined {
  let result = text;
  for (const definition of definitions.split(/^(?=\w+ = QuantumCircuit\()/m)) {
    const name = definition.match(/^(\w+) = QuantumCircuit\(/)?.[1];
    if (!name) return;
    const all = statements(result).map((range) => ({ ...range, source: result.slice(range.from, range.to) }));
    const usesBox = new RegExp(`^${name} =|\\b${name}\\.(?!to_gate|to_instruction)`);
    const own = all.filter(({ source }) => usesBox.test(source) && !builds(source, variable(text)));
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last || all.indexOf(last) - all.indexOf(first) !== own.length - 1) return;
    result = result.slice(0, first.from) + definition.trim() + result.slice(last.to);
  }
  for (const { from, insert } of qiskit.imports(definitions, result)) {
    result = result.slice(0, from) + insert + result.slice(from);
  }
  return result;
}
