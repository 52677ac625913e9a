import type { Point } from "../../../../../components/view/geometry";

const FLIGHT_MS = 500;
const STAGGER_MS = 110;

const at = ({ x, y }: Point, scale: number, degrees: number): string =>
  `translate(${x}px, ${y}px) scale(${scale}) rotate(${degrees}deg)`;

function arc(from: Point, to: Point, index: number): Keyframe[] {
  const top = { x: (from.x + to.x) / 2 + index * 24, y: Math.min(from.y, to.y) - 110 };
  return [
    { transform: at(from, 0.3, 0), easing: "ease-out" },
    { transform: at(top, 1.5, -160), easing: "ease-in" },
    { transform: at(to, 0.8, -360) },
  ];
}

function escape(from: Point, index: number): Keyframe[] {
  const away = { x: from.x + 70 + index * 46, y: from.y - 170 };
  return [
    { transform: at(from, 0.7, 0), opacity: 1, easing: "ease-out" },
    { transform: at(away, 1.3, 50), opacity: 1, offset: 0.75 },
    { transform: at(away, 2, 60), opacity: 0 },
  ];
}

/** Flies pompoms from a point of the page into the Lung Cup, or out of it and away. It gives how long until the cup changes. */
export function flyPompoms(source: Point, change: number): number {
  const lungs = document.querySelector(".cup .lungs")?.getBoundingClientRect();
  const pattern = document.querySelector(".players .pompom");
  if (!lungs || !pattern) return 0;
  const mouth = { x: lungs.left + lungs.width / 2, y: lungs.top + lungs.height * 0.08 };
  for (let index = 0; index < Math.abs(change); index++) {
    const pompom = document.body.appendChild(pattern.cloneNode(true) as SVGElement);
    pompom.classList.add("flying");
    const frames = change > 0 ? arc(source, mouth, index) : escape(mouth, index);
    const timing = {
      duration: change > 0 ? FLIGHT_MS : FLIGHT_MS * 1.8,
      delay: index * STAGGER_MS,
      fill: "both",
    } as const;
    pompom.animate(frames, timing).onfinish = () => pompom.remove();
  }
  return change > 0 ? FLIGHT_MS + (change - 1) * STAGGER_MS : 0;
}
