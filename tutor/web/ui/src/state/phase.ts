import type { Branch, Complex } from "../api/preview";
import { decimal } from "../shell/messages";

export const TINY = 1e-5;

export function size([re, im]: Complex): number {
  return Math.hypot(re, im);
}

/** From 0 up to a turn, in radians. */
export function phase([re, im]: Complex): number {
  const angle = Math.atan2(im, re);
  return angle < -1e-4 ? angle + 2 * Math.PI : Math.max(angle, 0);
}

export function phaseText(amplitude: Complex): string {
  return `${decimal((phase(amplitude) * 180) / Math.PI, 1)}°`;
}

/** Always beside a hand or a number that says the same. */
export function phaseColour(amplitude: Complex): string {
  // Unevenly round the hues, so that the two phases most often seen, + and −, are violet and orange.
  const halves = phase(amplitude) / Math.PI;
  const hue = halves < 1 ? 280 - 222 * halves : 418 - 138 * (halves - 1);
  return `oklch(0.68 0.16 ${Math.round(hue)})`;
}

export function bitsOf(index: number, width: number): string {
  return index.toString(2).padStart(width, "0");
}

/** By bitstring. For a few qubits, the zeros too: seeing them is part of the lesson. */
export function amplitudesOf(branch: Pick<Branch, "amplitudes">, width: number): [string, Complex][] {
  const given = new Map(branch.amplitudes.map(([index, re, im]): [number, Complex] => [index, [re, im]]));
  const indexes = width <= 5 ? Array.from({ length: 2 ** width }, (_, index) => index) : [...given.keys()];
  return indexes.map((index) => [bitsOf(index, width), given.get(index) ?? [0, 0]]);
}
