// The gates on offer, how each is drawn, and the changes that can be made to one.

import type { Operation } from "../api/preview";
import type { Outline } from "./outline";
import { type Instruction, operands } from "./syntax";

export interface Tile {
  /** Names its message, `bench-gate-<id>`, unless it is a defined gate. */
  id: string;
  /** On the first qubits. */
  instruction: Instruction;
}

function tile(id: string, given: Partial<Instruction> = {}): Tile {
  return { id, instruction: { kind: "gate", name: id, targets: [0], controls: [], params: [], ...given } };
}

function controlled(name: string, count: number): Tile {
  const controls = Array.from({ length: count }, (_, qubit) => ({ qubit, value: true }));
  return tile("c".repeat(count) + name, { name, controls, targets: [count] });
}

export const STANDARD_TILES = [
  ...["h", "x", "y", "z", "s", "sdg", "t", "tdg"].map((name) => tile(name)),
  ...["p", "rx", "ry", "rz"].map((name) => tile(name, { params: ["pi/2"] })),
  controlled("x", 1),
  controlled("z", 1),
  controlled("x", 2),
  tile("swap", { targets: [0, 1] }),
  tile("measure", { kind: "measure" }),
  tile("reset", { kind: "reset" }),
];

/** Those that fit the circuit, then its own gates. */
export function tilesFor({ preview, items }: Outline): Tile[] {
  const defined = preview.gates.map(({ name, num_params, num_qubits }) =>
    tile(name, {
      defined: true,
      targets: Array.from({ length: num_qubits }, (_, qubit) => qubit),
      params: Array(num_params).fill("pi/2"),
      source: items.find((item) => item.operation.name === name)?.instruction?.source,
    }),
  );
  return [...STANDARD_TILES, ...defined].filter(
    ({ instruction }) =>
      operands(instruction).length <= preview.qubits.length && (instruction.kind !== "measure" || preview.bits.length),
  );
}

/** A tile's instruction, from `qubit` down, or as near as it fits. */
export function placed(instruction: Instruction, qubit: number, { preview }: Outline): Instruction {
  const shift = Math.min(qubit, preview.qubits.length - operands(instruction).length);
  // Dropped on the last wire, a pair of qubits starts there and goes up.
  const goesUp = shift < qubit && operands(instruction).length === 2 && !instruction.defined;
  const moved = renumbered(instruction, (each) => (goesUp ? qubit - each : each + shift));
  return instruction.kind === "measure" ? { ...moved, bit: Math.min(qubit, preview.bits.length - 1) } : moved;
}

/** The operand on `from` goes to `to`; one that was there takes its place. */
export function rewired(instruction: Instruction, from: number, to: number): Instruction {
  if (from === to) return instruction;
  return renumbered(instruction, (qubit) => (qubit === from ? to : qubit === to ? from : qubit));
}

export function withControl(instruction: Instruction, qubit: number, value = true): Instruction {
  const controls = [...instruction.controls, { qubit, value }].sort((one, other) => one.qubit - other.qubit);
  return { ...instruction, controls };
}

export function withoutControl(instruction: Instruction, qubit: number): Instruction {
  return { ...instruction, controls: instruction.controls.filter((control) => control.qubit !== qubit) };
}

function renumbered(instruction: Instruction, to: (qubit: number) => number): Instruction {
  return {
    ...instruction,
    targets: instruction.targets.map(to),
    controls: instruction.controls.map((control) => ({ ...control, qubit: to(control.qubit) })),
  };
}

type Drawn = Pick<Operation, "kind" | "name" | "defined">;

const LABELS: Record<string, string> = { sdg: "S†", tdg: "T†", sx: "√X", sxdg: "√X†", id: "I", reset: "|0⟩" };

export function labelOf({ name, defined }: Drawn): string {
  if (defined) return name.length > 12 ? `${name.slice(0, 11)}…` : name;
  return LABELS[name] ?? name.toUpperCase();
}

/** Gates of one family share a colour. */
export function familyOf({ kind, name, defined }: Drawn): string {
  if (kind !== "gate" || defined) return defined ? "defined" : "readout";
  if (name === "h") return "hadamard";
  if (/^(x|y|swap)$/.test(name)) return "flip";
  return /^(z|s|sdg|t|tdg|p|rz|u1)$/.test(name) ? "phase" : "rotation";
}

export const ANGLE_STEPS = 24;

/** `steps` 24ths of π, as code: `-3*pi/4`. */
export function angleCode(steps: number): string {
  if (steps === 0) return "0";
  const divisor = (one: number, other: number): number => (other ? divisor(other, one % other) : one);
  const common = divisor(Math.abs(steps), ANGLE_STEPS);
  const [above, below] = [Math.abs(steps) / common, ANGLE_STEPS / common];
  return `${steps < 0 ? "-" : ""}${above > 1 ? `${above}*` : ""}pi${below > 1 ? `/${below}` : ""}`;
}
