import { labelOf } from "../circuit/gates";
import type { Instruction } from "../circuit/syntax";
import { Icon } from "../components/Icon";

/** An instruction in one box, for the palette and for what is being dragged. */
export function Glyph({ instruction }: { instruction: Instruction }) {
  if (instruction.kind === "measure") return <Icon name="meter" />;
  if (instruction.defined) return <>{labelOf(instruction)}</>;
  return <>{"C".repeat(instruction.controls.length) + labelOf(instruction)}</>;
}

export function ControlDot({ value }: { value: boolean }) {
  return <span class={value ? "dot" : "dot open"} />;
}
