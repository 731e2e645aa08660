import type { ComponentChildren } from "preact";
import { BRASS, CREAM, INK, line, OVERALLS, SKIN, type Who } from "./palette";

function Face({ asleep = false }: { asleep?: boolean }) {
  return (
    <>
      <circle r="10" fill={SKIN} />
      <path d="M-6.200 3.200h.1M6.200 3.200h.1" stroke="#ec9484" stroke-width="3.800" />
      {asleep ? (
        <path d="M-5.500-.5q1.700 1.800 3.400 0M2.100-.5q1.700 1.800 3.400 0" fill="none" />
      ) : (
        <path d="M-3.600-.6v.8M3.600-.6v.8" stroke-width="2" />
      )}
      <path d="M-2.800 5.400q2.800 2.400 5.600 0" fill="none" stroke-width="1" />
      <ellipse cy="2.200" rx="1.900" ry="1.500" fill="#e8a07e" stroke="none" />
    </>
  );
}

/** Around the origin, about 30 across. A headscarf, a cap and a hat tell them apart. */
export function Head({ who, asleep = false }: { who: Who; asleep?: boolean }) {
  const colour = OVERALLS[who];
  return (
    <g {...line()}>
      {who === "erna" && <path d="M-9-3q-6 3-4 10q4 2 6-2M9-3q6 3 4 10q-4 2-6-2" fill="#f0c04e" />}
      <Face asleep={asleep} />
      {who === "erna" && (
        <g fill={colour}>
          <path d="M0-11q-8-8-8-2q2 3 8 2q8-8 8-2q-2 3-8 2" />
          <path d="M-10.400 0Q-11-11.500 0-11.500T10.400 0Q6-5.500 0-5.500T-10.400 0Z" />
          <path
            d="M-6.500-6.500h.1M-2-8.500h.1M2.700-8.400h.1M7-6h.1"
            stroke="#fff"
            stroke-width="1.700"
          />
        </g>
      )}
      {who === "hannes" && (
        <g fill={colour}>
          <path d="M-10.500-3.500Q-12-13 0-12.500Q10-12.500 10.500-5Z" />
          <path d="M-2-5.500Q9-8 15.500-3.500Q7-2.500-2-4Z" fill="#1c4478" />
          <path
            d="M0 3.200q-4-1.500-7.500 1.500q4 3 7.500.2q3.500 2.800 7.500-.2q-3.500-3-7.500-1.500Z"
            fill="#5a3a22"
            stroke-width=".6"
          />
        </g>
      )}
      {who === "luggi" && (
        <g fill={colour}>
          <path
            d="M-9.800 2Q-10 14 0 14.500Q10 14 9.800 2Q7 6 3.500 4.500Q0 3.500-3.500 4.500Q-7 6-9.800 2Z"
            fill="#c9662b"
          />
          <path d="M-2.400 7q2.400 2 4.800 0" fill="none" stroke-width="1" />
          <path d="M6-8Q8-17 14-18Q14-11 6-8Z" fill={CREAM} stroke-width=".8" />
          <path d="M-8-6L-5-15Q0-13 5-15L8-6Z" />
          <path d="M-14.500-4Q0-9.500 14.500-4Q0-3-14.500-4Z" />
        </g>
      )}
    </g>
  );
}

const GIRTH = { erna: 9.5, hannes: 8, luggi: 12 };

/** Standing on the origin, 60 high. The children are the load, held up on the right. */
export function Figure(props: { who: Who; resting?: boolean; children?: ComponentChildren }) {
  const { who, resting = false, children } = props;
  const girth = GIRTH[who];
  const arm =
    children && !resting
      ? `M${girth - 2}-32L${girth + 5}-21H${girth + 13}`
      : `M${girth - 2}-32l5 12`;
  const arms = `M${2 - girth}-32q-9 7-2 13${arm}`;
  return (
    <g {...line()}>
      <ellipse rx="15" ry="2.500" fill={INK} opacity=".2" stroke="none" />
      <g transform={resting ? "translate(26 0)" : `translate(${girth + 12} -22) rotate(4)`}>
        {children}
      </g>
      <path d={arms} fill="none" stroke-width="6.400" />
      <path d={arms} fill="none" stroke={SKIN} stroke-width="4.200" />
      <path d={`M${-girth}-24Q${-girth - 2}-37 0-37T${girth}-24Z`} fill={CREAM} />
      <path
        d={`M-5-36v5h10v-5h2v9Q${girth + 3}-24 ${girth}-14L8-3H1.500L0-12L-1.500-3H-8L${-girth}-14Q${-girth - 3}-24-7-27v-9Z`}
        fill={OVERALLS[who]}
      />
      <path d="M-5.500-29h.1M5.500-29h.1" stroke={BRASS} stroke-width="2.200" />
      <path d="M-1.500 0v-4h-6q-5 1-5 4ZM1.500 0v-4h6q5 1 5 4Z" fill="#4a3426" />
      <g transform="translate(0 -45)">
        <Head who={who} asleep={resting} />
      </g>
      {resting && (
        <g transform={`translate(${-girth - 4} -22) scale(.55)`}>
          <Teacup />
        </g>
      )}
    </g>
  );
}

/** Around the origin, about 36 across. */
export function Teacup() {
  return (
    <g {...line(1.5)}>
      <path d="M-5-9q-3-3 0-6t0-5M3-9q-3-3 0-6t0-5" fill="none" stroke="#8b7a6c" />
      <path d="M10-2q9-1 7 5q-2 4-9 4" fill="none" stroke-width="2.200" />
      <path d="M-17 11h34q-3 4-8 4h-18q-5 0-8-4Z" fill="#fff" />
      <path d="M-12-5h24q0 16-12 16t-12-16Z" fill="#fff" />
      <path d="M-10.500 1h21" stroke="#2a62a8" stroke-width="2.600" stroke-dasharray=".1 4.200" />
    </g>
  );
}

const TENANTS = [
  { coat: "#7d6a55", hair: "#d9d4cb", style: "M-10 1q-2-6 2-8q1 4-2 8M10 1q2-6-2-8q-1 4 2 8" },
  {
    coat: "#8c6bb1",
    hair: "#e8e4ee",
    style: "M-10 0Q-11-10-4-10a4.500 4.500 0 1 1 8 0Q11-10 10 0Q5-4 0-7Q-5-4-10 0Z",
    skirt: true,
  },
  { coat: "#d29a3a", hair: "#6b4426", style: "M-10-1Q-11-12 0-11T10-1Q7-7 2-6Q-6-8-10-1Z" },
  {
    coat: "#3c3a45",
    hair: "#2a2428",
    style: "M-9 4q-8-4-3-9q0-8 7-6q5-5 10 0q7-2 7 6q5 5-3 9Q9-6 0-6T-9 4Z",
  },
  {
    coat: "#2c8c8a",
    hair: "#2a2428",
    style: "M-12 12Q-14-12 0-11.500T12 12L8 8Q10-3 2-7Q-10-2-8 8Z",
    skirt: true,
  },
  { coat: "#7a2f4a", hair: "#a9a39a", style: "M-10 0Q-12-12 1-11Q11-11 10 0L7-6Q-2-4-7-7Z" },
  {
    coat: "#ef7fa6",
    hair: "#d9742c",
    style: "M-10-2q-8 0-7 9q6 0 7-9Q-10-12 0-11.500T10-2q8 0 7 9q-6 0-7-9Q5-7 0-5Q-5-7-10-2Z",
    skirt: true,
  },
];

/** Who waits in the flat on that floor. Standing on the origin, 56 high. */
export function Tenant({ floor }: { floor: number }) {
  const tenant = TENANTS[floor % TENANTS.length];
  if (!tenant) return null;
  const hem = tenant.skirt ? 12 : 9;
  return (
    <g {...line(1.1)}>
      <path d="M-4-14V-1.500h-2M4-14V-1.500h2" fill="none" stroke-width="3.400" />
      <path
        d={`M-6-34H6Q10-30 ${hem}-${tenant.skirt ? 8 : 13}h${-2 * hem}Q-10-30-6-34Z`}
        fill={tenant.coat}
      />
      <path d="M-8-28q1 7 8 6q7 1 8-6" fill="none" stroke-width=".9" />
      <g transform="translate(0 -42) scale(.9)">
        <Face />
        <path d={tenant.style} fill={tenant.hair} />
      </g>
    </g>
  );
}
