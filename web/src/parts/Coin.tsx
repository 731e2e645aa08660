import "./parts.css";

/** A brass coin, with a number on it if one is given. */
export function Coin({ value }: { value?: number }) {
  return <span class="coin">{value}</span>;
}
