import { useEffect, useRef, useState } from "preact/hooks";
import type { Vector } from "../api/preview";
import { prefersStillness } from "../components/focus";

const MOTION_MS = 450;

/** Goes to `target` around the sphere. The way between two steps is only for the eye: no gate is simulated. */
export function useMovingVector(target: Vector): Vector {
  const [shown, setShown] = useState(target);
  const last = useRef(target);
  last.current = shown;
  useEffect(() => {
    if (prefersStillness()) return setShown(target);
    const [from, start] = [last.current, performance.now()];
    let frame = requestAnimationFrame(function advance() {
      const share = Math.min(1, (performance.now() - start) / MOTION_MS);
      setShown(share < 1 ? between(from, target, 1 - (1 - share) ** 3) : target);
      if (share < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, target);
  return shown;
}

/** The angle nearest to the one last shown, so that a hand turns the short way. */
export function useUnwound(angle: number): number {
  const last = useRef(angle);
  last.current = angle + 2 * Math.PI * Math.round((last.current - angle) / (2 * Math.PI) + 1e-3);
  return last.current;
}

function between(from: Vector, to: Vector, share: number): Vector {
  const [start, end] = [Math.hypot(...from), Math.hypot(...to)];
  if (Math.min(start, end) < 0.01) return mixed(from, 1 - share, to, share);
  const cosine = Math.max(-1, Math.min(1, (from[0] * to[0] + from[1] * to[1] + from[2] * to[2]) / (start * end)));
  let aside = mixed(to, 1 / end, from, -cosine / start);
  // Between opposite points any way round will do: along the equator, or else through y.
  if (Math.hypot(...aside) < 1e-3) aside = Math.hypot(from[0], from[1]) > 1e-3 ? [-from[1], from[0], 0] : [0, -1, 0];
  const [angle, length] = [Math.acos(cosine) * share, start + (end - start) * share];
  return mixed(from, (Math.cos(angle) * length) / start, aside, (Math.sin(angle) * length) / Math.hypot(...aside));
}

function mixed(one: Vector, first: number, other: Vector, second: number): Vector {
  return [0, 1, 2].map((axis) => (one[axis] ?? 0) * first + (other[axis] ?? 0) * second) as Vector;
}
