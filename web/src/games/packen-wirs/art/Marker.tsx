import type { JSX } from "preact";
import { BRASS, CREAM, INK, line } from "./palette";

const PRETZEL =
  "M-6 7C2 1 5-3 1.500-5M6 7C-2 1-5-3-1.500-5C-5-9-11-6-10 0C-9 9 9 9 10 0C11-6 5-9 1.500-5";

/** Each fills a circle of radius 12 around the origin. */
const SYMBOLS: Record<string, () => JSX.Element> = {
  pretzel: () => (
    <g fill="none">
      <path d={PRETZEL} stroke-width="4.400" />
      <path d={PRETZEL} stroke="#c47a2c" stroke-width="2.600" />
    </g>
  ),
  cat: () => (
    <>
      <path d="M-9-9L-3-5Q0-6 3-5L9-9L9.500 1Q9 9 0 9Q-9 9-9.500 1Z" fill="#55505a" />
      <path d="M-4 0v.500M4 0v.500" stroke="#ffe37a" stroke-width="3.200" />
      <path d="M-1.500 3.500h3L0 5.200Z" fill="#f3a6a6" stroke="none" />
      <path d="M-6 4l-6-.500M6 4l6-.500M-6 5.500l-5 2M6 5.500l5 2" stroke-width=".600" />
    </>
  ),
  beer: () => (
    <>
      <path d="M4-2h3q3 0 3 4t-3 4h-3" fill="none" stroke-width="2" />
      <path d="M-8-5h12v13q0 2-2 2h-8q-2 0-2-2Z" fill="#f0b429" />
      <path d="M-4.500 0v7M.500 0v7" stroke="#b9791a" />
      <path
        d="M-8-3q-3-3 0-5q1-3 4-2q2-2 5 0q4 0 4 4q0 3-4 2.500q-2 2-4 0q-3 2-5 .500Z"
        fill="#fff"
      />
    </>
  ),
  violin: () => (
    <g transform="rotate(35)">
      <path
        d="M0-5q5 0 4.500 3.500q-3 2 0 4q3.500 8-4.500 8.500q-8-.500-4.500-8.500q3-2 0-4Q-5-5 0-5Z"
        fill="#b4532a"
      />
      <path d="M0 3V-11M-2-10h4M-2 6h4" stroke-width="1.900" />
    </g>
  ),
  tulip: () => (
    <>
      <path d="M0 11Q-8 9-8 2Q-1 4 0 11Q1 4 8 2Q8 9 0 11V0" fill="#4c9a4a" />
      <path d="M-6.500-9L-3-6L0-11L3-6L6.500-9Q8 2 0 2Q-8 2-6.500-9Z" fill="#ee7a1f" />
    </>
  ),
  crown: () => (
    <>
      <path d="M-8 7L-10-6L-4.500-1L0-9L4.500-1L10-6L8 7Z" fill="#f5c832" />
      <path d="M-8 4H8" />
      <circle r="1.700" cy=".500" fill="#7b3fa0" stroke="none" />
    </>
  ),
  heart: () => (
    <path
      d="M0 10C-14 0-10-9-4.500-8.500Q-1-8 0-4.500Q1-8 4.500-8.500C10-9 14 0 0 10Z"
      fill="#e0457b"
    />
  ),
  clock: () => (
    <>
      <circle r="9" fill="#bfe0ea" stroke-width="1.800" />
      <path d="M0-6V0L4 3" fill="none" stroke-width="1.600" />
    </>
  ),
  key: () => (
    <g transform="rotate(-40)" fill="none" stroke-width="2.400">
      <circle cx="-6" r="4" />
      <path d="M-2 0H10V4M6 0V3" />
    </g>
  ),
};

/** A doorbell marker of radius 20 around the origin: face up with a symbol, else face down. */
export function Marker({ symbol }: { symbol?: string | undefined }) {
  const Face = symbol ? SYMBOLS[symbol] : undefined;
  return (
    <g {...line(1)}>
      <circle r="19" fill={BRASS} stroke-width="1.400" />
      <circle r="15.500" fill={Face ? CREAM : "#5b3a6b"} stroke="#a67b22" />
      {Face ? (
        <g transform="scale(1.1)">
          <Face />
        </g>
      ) : (
        <g fill={BRASS} stroke={INK} stroke-width=".600">
          <circle cy="8" r="2.400" />
          <path d="M0-11q1.600 0 1.600 2Q7-8 7 0q0 4 3 6.500h-20Q-7 4-7 0q0-8 5.400-9q0-2 1.600-2Z" />
        </g>
      )}
    </g>
  );
}
