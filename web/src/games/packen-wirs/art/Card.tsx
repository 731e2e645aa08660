import { Head, Teacup } from "./People";
import { BRASS, CREAM, INK, line, OVERALLS, type Who } from "./palette";

const TINTS = { erna: "#f8d9cf", hannes: "#d3e3f4", luggi: "#d9ebcd" };

/** "erna-4" as its remover and its number; nothing for the lift and the tea break. */
export function numberOn(card: string): { who: Who; value: number } | null {
  const [who, value] = card.split("-");
  return value ? { who: who as Who, value: Number(value) } : null;
}

/** An open cage, standing on the origin: 44 wide and 62 high. */
export function Cage() {
  return (
    <g {...line(1.2)}>
      <path d="M-22 0v-52q0-10 22-10t22 10V0Z" fill="#8a5630" />
      <path d="M-17-4v-46q17-8 34 0V-4Z" fill="#ffe9a8" />
      <path
        d="M-17-50l11 15l-11 15l11 16M-6-52l-11 17l11 15l-11 16M17-50l-11 15l11 15l-11 16M6-52l11 17l-11 15l11 16"
        fill="none"
        stroke="#b4842a"
      />
      <rect x="-24" y="-4" width="48" height="4" fill={BRASS} />
    </g>
  );
}

function Front({ card }: { card: string }) {
  const number = numberOn(card);
  if (number) {
    return (
      <>
        <rect x="4" y="4" width="62" height="92" rx="4" fill={TINTS[number.who]} />
        <path
          d="M4 92V84H17V73H29V62H41V51H54V40H66V92q0 4-4 4H8q-4 0-4-4Z"
          fill={OVERALLS[number.who]}
        />
        <text
          font-family="Young Serif"
          x="22"
          y="42"
          font-size="44"
          text-anchor="middle"
          fill={INK}
        >
          {number.value}
        </text>
        <g transform="translate(47 78)">
          <circle r="16" fill={CREAM} />
          <g transform="translate(0 1) scale(.9)">
            <Head who={number.who} />
          </g>
        </g>
      </>
    );
  }
  if (card === "lift") {
    return (
      <>
        <rect x="4" y="4" width="62" height="92" rx="4" fill="#f3d27a" />
        <path d="M26 20l9-11l9 11ZM26 82l9 11l9-11Z" fill={INK} />
        <g transform="translate(35 78) scale(.88)">
          <Cage />
        </g>
      </>
    );
  }
  return (
    <>
      <rect x="4" y="4" width="62" height="92" rx="4" fill="#dcc8e6" />
      <path d="M4 72H66V92q0 4-4 4H8q-4 0-4-4Z" fill="#fff" />
      <path
        d="M4 78H66M4 89H66M13 72V96M28 72V96M43 72V96M58 72V96"
        stroke="#5b3a6b"
        stroke-width="5"
        opacity=".35"
      />
      <g transform="translate(34 52) scale(1.5)">
        <Teacup />
      </g>
    </>
  );
}

/** A playing card, 70 by 100, from the origin. Without a name it lies face down. */
export function CardArt({ card }: { card?: string | null | undefined }) {
  return (
    <>
      <rect x=".6" y=".6" width="68.800" height="98.800" rx="7" fill={CREAM} {...line(1.2)} />
      {card ? (
        <Front card={card} />
      ) : (
        <>
          <rect x="4" y="4" width="62" height="92" rx="4" fill="#b8492f" />
          <rect x="9" y="9" width="52" height="82" rx="2" fill="none" stroke="#f6d365" />
          <path
            d="M18 68V42L35 27L52 42V68ZM30 68V56h10v12M24 45h6v6h-6ZM40 45h6v6h-6Z"
            fill="#f6d365"
            {...line(1.2)}
          />
        </>
      )}
    </>
  );
}

export function Card({ card }: { card?: string | null | undefined }) {
  return (
    <svg class="pw-card" viewBox="0 0 70 100" aria-hidden="true">
      <CardArt card={card} />
    </svg>
  );
}
