import { Marker } from "./Marker";
import { Figure } from "./People";
import { DARK_WOOD, line, WOOD } from "./palette";

/** A flight of stairs from the origin up to the right, with treads of 60 by 20. */
export function Flight({ steps }: { steps: number }) {
  return (
    <g {...line()}>
      <path d={`M0 0${"v-20h60".repeat(steps)}V0Z`} fill={WOOD} />
      {Array.from({ length: steps }, (_, at) => (
        <rect
          key={at}
          x={at * 60 - 2}
          y={-20 * (at + 1)}
          width="62"
          height="6"
          rx="2"
          fill="#b8392d"
        />
      ))}
    </g>
  );
}

/** The lid of the box. It is shown before any edition is chosen, so its furniture is its own. */
export function Cover() {
  return (
    <svg viewBox="0 0 300 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="300" height="200" fill="#f7e2ad" />
      <path d="M0 100H300" stroke="#fff" opacity=".4" stroke-width="200" stroke-dasharray="9 12" />
      <g {...line()}>
        <path
          d="M26 74V38q0-22 24-22t24 22v36ZM50 16v58M26 44h48"
          fill="#bfe0ee"
          stroke-width="2"
        />
        <path d="M238 122V26h52v96Z" fill="#fffaf0" />
        <path d="M243 122V31h42v91Z" fill={DARK_WOOD} />
        <path d="M250 39h28v32h-28ZM250 84h28v30h-28Z" fill="#8a5630" />
      </g>
      {["heart", "crown", undefined].map((symbol, at) => (
        <g
          key={at}
          transform={`translate(${208 - at * 38} ${26 + at * 3}) rotate(${8 - at * 10}) scale(.8)`}
        >
          <Marker symbol={symbol} />
        </g>
      ))}
      <g transform="translate(-2 202) scale(1.26 1)">
        <Flight steps={4} />
      </g>
      <g transform="translate(34 182) scale(1.4)">
        <Figure who="luggi">
          <g {...line(1.1)} fill="#c8463c" transform="translate(-4 0) scale(.75)">
            <rect x="-13" y="-22" width="30" height="16" rx="4" />
            <path d="M-17-13q0-3 3-3t3 3v4h26v-4q0-3 3-3t3 3V0h-38Z" />
          </g>
        </Figure>
      </g>
      <g transform="translate(112 162) scale(1.4)">
        <Figure who="hannes">
          <g {...line(0.9)} transform="rotate(7)">
            <path d="M-7 0v-36q0-9 8-9t8 9V0Z" fill="#8a5630" />
            <circle cx="1" cy="-35" r="5.500" fill="#fffaf0" />
            <path d="M1-38v3l2 2M1-25v14" fill="none" />
            <circle cx="1" cy="-9" r="3" fill="#e2b04a" />
          </g>
        </Figure>
      </g>
      <g transform="translate(184 142) scale(1.4)">
        <Figure who="erna">
          <g {...line(0.9)}>
            <path d="M-9 0v-22h24V0ZM-9-7h24M-9-14h24" fill="#dca764" />
            <path d="M3-4h.1M3-11h.1M3-18h.1" stroke-width="2" />
          </g>
        </Figure>
      </g>
    </svg>
  );
}
