// The result of `preview_circuit`: see workers/messages/previews.py.

export interface Notice {
  code: string;
  message: string;
  line: number;
  column: number;
  suggestion?: string;
}

export type Complex = [re: number, im: number];
export type Vector = [x: number, y: number, z: number];

export interface Control {
  qubit: number;
  value: boolean;
}

export interface Operation {
  kind: "gate" | "measure" | "reset" | "barrier";
  name: string;
  targets: number[];
  step: number;
  line: number;
  column: number;
  text: string;
  controls?: Control[];
  params?: number[];
  note?: string;
  defined?: boolean;
  modified?: boolean;
  bit?: number;
  condition?: string;
}

export interface Branch {
  probability: number;
  bits: string;
  ket: string;
  amplitudes: [index: number, re: number, im: number][];
}

export interface State {
  step: number;
  branches: Branch[];
  other_branches: number;
  vectors: Vector[];
  probabilities: Record<string, number>;
}

export interface Details {
  step: number;
  matrix?: Complex[][];
  matrix_text?: string[][];
  paths?: Complex[][];
}

export interface Preview {
  valid: boolean;
  errors: Notice[];
  warnings: Notice[];
  syntax?: "openqasm2" | "openqasm3" | "qiskit";
  qubits: string[];
  idle_qubits: number;
  bits: string[];
  inputs: string[];
  gates: { name: string; num_params: number; num_qubits: number }[];
  operations: Operation[];
  other_operations: number;
  num_steps: number;
  unmeasured_step: number;
  states: State[];
  probabilities?: Record<string, number>;
  details?: Details;
  note?: string;
}
