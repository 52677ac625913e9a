import type { JSX } from "preact";
import { POMPOM } from "../../../systems/board/pompom-shape";
import "./lungs.css";

const LOBE =
  "M13 60C13 38 27 30 41 39C66 55 81 98 81 146C81 168 68 175 52 172C38 169 26 168 19 160C10 150 13 110 13 60z";
const PIPE = "M0 14V48M0 46Q0 58-22 68M0 46Q0 58 22 68";

/** Where the pompoms settle, from the bottom up, left then right. */
const SLOTS = [
  [59, 151],
  [32, 128],
  [58, 105],
  [33, 86],
  [34, 55],
].flatMap(([x, y]) => [
  [-x, y],
  [x, y],
]);

function Fuzzball({ gaze }: { gaze: number }): JSX.Element {
  return (
    <>
      <path d={POMPOM.coat} fill={POMPOM.dark} stroke={POMPOM.dark} stroke-width="1.6" stroke-linejoin="round" />
      <path d={POMPOM.sheen} fill={POMPOM.light} transform="translate(-2.5 -3)" />
      <g class="eyes">
        {[-5.5, 5.5].map((x) => (
          <>
            <ellipse cx={x} rx="4.6" ry="5.4" fill="#fff" />
            <ellipse cx={x + gaze} cy="0.8" rx="2.3" ry="2.9" fill="#1f2450" />
          </>
        ))}
      </g>
    </>
  );
}

/** One pompom, the size of the text around it. */
export function Pompom(): JSX.Element {
  return (
    <svg class="pompom" viewBox="-20 -20 40 40" aria-hidden="true">
      <Fuzzball gaze={0} />
    </svg>
  );
}

/** The Lung Cup: glass lungs with room for ten pompoms. A new one drops in and settles. */
export function Lungs({ count }: { count: number }): JSX.Element {
  const lobes = (paint: JSX.SVGAttributes<SVGPathElement>) =>
    [1, -1].map((side) => <path d={LOBE} transform={`scale(${side} 1)`} {...paint} />);
  return (
    <svg class="lungs" viewBox="-90 0 180 184" aria-hidden="true" fill="none" stroke-linecap="round">
      <linearGradient id="lung-pink" x2="0" y2="1">
        <stop stop-color="#ffe6ee" />
        <stop offset="1" stop-color="#ff9dbc" />
      </linearGradient>
      {lobes({ stroke: "#3e6fb8", "stroke-width": 15 })}
      <path d={`${PIPE}M-14 13h28`} stroke="#3e6fb8" stroke-width="25" />
      {lobes({ stroke: "#d6f4ff", "stroke-width": 9 })}
      <path d={`${PIPE}M-14 13h28`} stroke="#d6f4ff" stroke-width="19" />
      <ellipse cy="11" rx="15" ry="3.5" fill="#7fb0e0" />
      {lobes({ fill: "url(#lung-pink) #ffc2d5" })}
      <path d="M0 28V48M0 46Q0 58-22 68M0 46Q0 58 22 68" stroke="#ffdce7" stroke-width="10" />
      {SLOTS.map(([x, y], slot) => (
        <g transform={`translate(${x} ${y})`}>
          <circle r="11" fill="#e8709a30" />
          {slot < count && (
            <g class="settling" style={{ "--from": `${-x}px, ${20 - y}px`, "--slot": slot }}>
              <Fuzzball gaze={(slot % 3) - 1} />
            </g>
          )}
        </g>
      ))}
      <path d="M-38 47C-52 57-61 74-66 90M-70 101l-.6 3M21 52q3-8 10-7" stroke="#fff" stroke-width="5" />
    </svg>
  );
}
