import { ChangeSet, Text } from "@codemirror/state";
import { describe, expect, test } from "vitest";
import type { Operation, Preview } from "../api/preview";
import { type Edit, insert, move, remove, replace } from "./edits";
import { angleCode, rewired, withControl } from "./gates";
import { type Outline, outlineOf } from "./outline";
import { withBoxes } from "./qiskit";
import type { Instruction } from "./syntax";

type Written = [statement: string, name: string, targets: number[], more?: Partial<Operation>];

/** The outline of `text`, given the operations that the server finds in it. */
function circuit(text: string, ...written: Written[]): Outline {
  const operations = written.map(([statement, name, targets, more], place): Operation => {
    const before = text.slice(0, text.lastIndexOf(statement)).split("\n");
    const [line, column] = [before.length, [...(before.at(-1) ?? "")].length + 1];
    const kind = name === "measure" ? name : "gate";
    return { kind, name, targets, step: place + 1, line, column, text: statement, ...more };
  });
  const syntax = text.includes("QuantumCircuit") ? "qiskit" : text.includes("qreg") ? "openqasm2" : "openqasm3";
  const preview = {
    gates: [] as Preview["gates"],
    syntax,
    operations,
    qubits: ["q[0]", "q[1]", "q[2]"],
    bits: ["c[0]", "c[1]", "c[2]"],
  };
  return outlineOf({ text, preview: preview as Preview });
}

function applied({ text }: Outline, edit: Edit): string {
  const changed = ChangeSet.of(edit.changes, text.length)
    .apply(Text.of(text.split("\n")))
    .toString();
  return edit.at === undefined ? changed : `${changed.slice(0, edit.at)}▸${changed.slice(edit.at)}`;
}

function gate(name: string, targets: number[], more: Partial<Instruction> = {}): Instruction {
  return { kind: "gate", name, targets, controls: [], params: [], ...more };
}

function instructionOf(outline: Outline, index: number): Instruction {
  return outline.items[index]?.instruction as Instruction;
}

describe("OpenQASM", () => {
  const measure: Written = ["c = measure q", "measure", [0], { bit: 0 }];

  test("a first gate goes under the starter's invitation", () => {
    const starter = circuit("bit[3] c;\n\n// Your gates.\n\n// Read.\nc = measure q;\n", measure);
    expect(applied(starter, insert(starter, gate("h", [1]), 0))).toBe(
      "bit[3] c;\n\n// Your gates.\n▸h q[1];\n\n// Read.\nc = measure q;\n",
    );
  });

  test("a last gate gets its own line, even after a comment with no line end", () => {
    const outline = circuit("h q[0]; // coin", ["h q[0]", "h", [0]]);
    expect(applied(outline, insert(outline, gate("x", [0]), 1))).toBe("h q[0]; // coin\n▸x q[0];\n");
  });

  test("a moved gate takes its comment, and a deleted one leaves it", () => {
    const outline = circuit("h  q[0]; // coin\nx q[1];\n", ["h  q[0]", "h", [0]], ["x q[1]", "x", [1]]);
    expect(applied(outline, move(outline, 0, instructionOf(outline, 0), 2))).toBe("x q[1];\n▸h  q[0]; // coin\n");
    expect(applied(outline, remove(outline, 0))).toBe("// coin\nx q[1];\n");
    expect(applied(outline, remove(outline, 1))).toBe("h  q[0]; // coin\n");
  });

  test("one gate of a whole register is taken out of it", () => {
    const outline = circuit("h q; // all\n", ["h q", "h", [0]], ["h q", "h", [1]], ["h q", "h", [2]]);
    expect(applied(outline, remove(outline, 1))).toBe("h q[0];\nh q[2]; // all\n");
    expect(applied(outline, move(outline, 0, instructionOf(outline, 0), 3))).toBe(
      "h q[1];\nh q[2]; // all\n▸h q[0];\n",
    );
  });

  test("controls and conditions are written as a teacher would, and angles stay as they were written", () => {
    const text = "/* 😀; */ if (c[1] == 1) rz(max(a, 2) / 2) q[2];\n";
    const outline = circuit(text, ["rz(max(a, 2) / 2) q[2]", "rz", [2], { params: [1] }]);
    const one = withControl(instructionOf(outline, 0), 0);
    const written = (instruction: Instruction) => applied(outline, replace(outline, 0, instruction));
    expect(written(one)).toBe("/* 😀; */ ▸if (c[1]) { crz(max(a, 2) / 2) q[0], q[2]; }\n");
    expect(written(withControl(one, 1))).toContain("ctrl(2) @ rz(max(a, 2) / 2) q[0], q[1], q[2];");
    expect(written(withControl(one, 1, false))).toContain("ctrl @ negctrl @ rz(");
    expect(written(rewired(one, 0, 2))).toContain("q[2], q[0];");
  });

  test.each([
    "for int i in {0, 1} { x q[0]; }",
    "def flip() { x q[0]; }\nflip();",
    "if (c[0]) { x q[0]; } else { }",
    "if (c[0]) { x q[0]; z q[0]; }",
    "if (c[0] == 0) x q[0];",
    "if (c[0]) { x q[0]; // why\n}",
  ])("%s is edited in the text", (text) => {
    expect(circuit(text, ["x q[0]", "x", [0]]).items[0]?.instruction).toBeUndefined();
  });

  test("nothing is put inside a loop or a definition", () => {
    const text = "def flip() { z q[0]; }\nfor int i in [0:1] {\n  x q[i];\n}\nflip();\n";
    const outline = circuit(text, ["x q[i]", "x", [0]], ["x q[i]", "x", [1]], ["z q[0]", "z", [0]]);
    expect(applied(outline, insert(outline, gate("h", [0]), 1))).toBe(`${text}▸h q[0];\n`);
  });

  test("version 2 keeps its arrow", () => {
    const outline = circuit("qreg q[3];\n");
    expect(applied(outline, insert(outline, gate("measure", [1], { kind: "measure", bit: 2 }), 0))).toContain(
      "measure q[1] -> c[2];",
    );
  });
});

describe("Qiskit", () => {
  const text =
    "from qiskit import QuantumCircuit\n\nbell = QuantumCircuit(3, 3)\nbell.h(0)  # coin\nprint(bell.draw())\n";
  const outline = circuit(text, ["bell.h(0)", "h", [0]]);

  test("a gate goes before the lines that only look, with what it must import", () => {
    expect(applied(outline, insert(outline, gate("ry", [1], { params: ["pi/3"] }), 1))).toBe(
      `from math import pi\n${text.replace("print", "▸bell.ry(pi/3, 1)\nprint")}`,
    );
  });

  test("controls use Qiskit's methods where it has them", () => {
    const written = (instruction: Instruction) => applied(outline, replace(outline, 0, instruction));
    const one = withControl(instructionOf(outline, 0), 1, false);
    expect(written(one)).toContain("▸bell.ch(1, 0, ctrl_state=0)  # coin");
    expect(written(withControl(one, 2))).toContain("▸bell.append(HGate().control(2, ctrl_state=2), [1, 2, 0])");
    expect(written(withControl(one, 2))).toContain("from qiskit.circuit.library import HGate\n");
  });

  test("a program with registers keeps their names", () => {
    const head = 'q = QuantumRegister(3, "q")\nc = ClassicalRegister(3, "c")\nqc = QuantumCircuit(q, c)\n';
    const named = circuit(head);
    expect(applied(named, insert(named, gate("x", [2], { condition: 1 }), 0))).toBe(
      `${head}▸with qc.if_test((c[1], 1)):\n    qc.x(q[2])\n`,
    );
    expect(applied(named, { changes: named.syntax.resize(named, 1) ?? [] })).toBe(head.replaceAll("3", "4"));
  });

  test("a hidden case takes the place of the box's own lines, and of nothing else", () => {
    const [head, tail] = ["import qiskit\n# The box.\n", "\n\nqc = QuantumCircuit(1)\nqc.append(box.to_gate(), [0])\n"];
    const own = "box = QuantumCircuit(1)\na = box.qubits[0]\nbox.h(a)";
    const hidden = "box = QuantumCircuit(1)\nbox.ry(pi, 0)";
    expect(withBoxes(head + own + tail, hidden)).toBe(`from math import pi\n${head}${hidden}${tail}`);
    expect(withBoxes(`${head + own + tail}box.x(0)\n`, hidden)).toBeUndefined();
  });

  test.each(["for k in range(1):\n    qc.x(0)", "qc.x(0); qc.h(1)", "qc.x(0).c_if(0, 1)", "qc.rx(0)", "box.x(0)"])(
    "%s is edited in the text",
    (lines) => {
      const read = circuit(`qc = QuantumCircuit(3)\n${lines}\n`, ["x(0)", "x", [0]]);
      expect(read.items[0]?.instruction).toBeUndefined();
    },
  );
});

test("the slider's angles are exact fractions of pi", () => {
  expect([0, 8, 24, -18, 48].map(angleCode)).toEqual(["0", "pi/3", "pi", "-3*pi/4", "2*pi"]);
});
