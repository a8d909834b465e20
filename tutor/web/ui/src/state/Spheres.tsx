import { useState } from "preact/hooks";
import type { Vector } from "../api/preview";
import { decimal, t } from "../shell/messages";
import { useMovingVector } from "./motion";

const RADIUS = 50;
const TURNS: Record<string, [number, number]> = {
  ArrowLeft: [-12, 0],
  ArrowRight: [12, 0],
  ArrowUp: [0, -12],
  ArrowDown: [0, 12],
};
const POLES: [string, Vector][] = [
  ["|0⟩", [0, 0, 1]],
  ["|1⟩", [0, 0, -1]],
  ["|+⟩", [1, 0, 0]],
  ["|−⟩", [-1, 0, 0]],
  ["|+i⟩", [0, 1, 0]],
  ["|−i⟩", [0, -1, 0]],
];

interface Camera {
  yaw: number;
  pitch: number;
}

/** All the spheres turn together, by dragging or with the arrow keys. */
export function Spheres({ names, vectors }: { names: string[]; vectors: Vector[] }) {
  const [camera, setCamera] = useState<Camera>({ yaw: 0.55, pitch: 0.33 });
  const turn = (across: number, down: number) =>
    setCamera(({ yaw, pitch }) => ({
      yaw: yaw - across / 70,
      pitch: Math.max(-1.5, Math.min(1.5, pitch + down / 70)),
    }));
  function onKeyDown(event: KeyboardEvent) {
    const step = TURNS[event.key];
    if (!step) return;
    event.preventDefault();
    turn(...step);
  }
  return (
    <fieldset
      class="spheres"
      tabIndex={0}
      aria-label={t("state-spheres")}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => event.buttons && turn(event.movementX, event.movementY)}
    >
      {vectors.map((vector, qubit) => (
        <Sphere key={qubit} name={names[qubit] ?? ""} vector={vector} camera={camera} />
      ))}
    </fieldset>
  );
}

function Sphere({ name, vector, camera }: { name: string; vector: Vector; camera: Camera }) {
  const moving = useMovingVector(vector);
  const [x, y] = projected(moving, camera);
  const [footX, footY] = projected([moving[0], moving[1], 0], camera);
  const [vx, vy, vz] = vector.map((part) => decimal(part, 2));
  const length = Math.hypot(...vector);
  const equator = RADIUS * Math.abs(Math.sin(camera.pitch));
  const half = (front: boolean) =>
    `M${-RADIUS} 0A${RADIUS} ${equator} 0 0 ${Number(front !== camera.pitch > 0)} ${RADIUS} 0`;
  return (
    <figure>
      <svg viewBox="-76 -70 152 140" role="img" aria-label={`x ${vx} ; y ${vy} ; z ${vz}`}>
        <circle class="globe" r={RADIUS} />
        <path class="guide behind" d={half(false)} />
        <path class="guide" d={half(true)} />
        {POLES.map(([label, pole]) => {
          const [poleX, poleY, depth] = projected(pole, camera);
          const outward = 1 + (Math.abs(poleY) > 40 ? 12 : 17) / Math.max(Math.hypot(poleX, poleY), 12);
          return (
            <g class={depth < -0.4 ? "behind" : undefined}>
              <line class="guide" x2={poleX} y2={poleY} />
              <text x={poleX * outward} y={poleY * outward}>
                {label}
              </text>
            </g>
          );
        })}
        <path class="shadow" d={`M0 0L${footX} ${footY}L${x} ${y}`} />
        <line class="arrow" x2={x} y2={y} />
        <circle class="tip" cx={x} cy={y} r="4.5" />
      </svg>
      <figcaption>
        <code>{name}</code> {length < 0.999 && t("state-length", { length: decimal(length, 2) })}
      </figcaption>
    </figure>
  );
}

/** Right, down, and towards the eye. */
function projected([x, y, z]: Vector, { yaw, pitch }: Camera): Vector {
  const near = x * Math.cos(yaw) + y * Math.sin(yaw);
  const right = y * Math.cos(yaw) - x * Math.sin(yaw);
  const up = z * Math.cos(pitch) - near * Math.sin(pitch);
  return [RADIUS * right, -RADIUS * up, near * Math.cos(pitch) + z * Math.sin(pitch)];
}
