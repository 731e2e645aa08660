import { Back } from "./Marks";
import { Picture } from "./Picture";

export function Face({ name, label }: { name: string; label: string }) {
  return (
    <g>
      <rect
        x="-24"
        y="-32"
        width="48"
        height="64"
        rx="6"
        fill="#fffaf0"
        stroke="#4a3426"
        stroke-width="1.2"
      />
      <rect x="-20.5" y="-28.5" width="41" height="57" rx="3.5" fill="#ffe9a8" />
      <circle r="19" fill="#fffaf0" />
      <Picture name={name} label={label || name} size={36} />
    </g>
  );
}

/** A chaos card; without a name, its back. It is as wide as its container says. */
export function Card({
  name,
  label = "",
  mute = !label,
}: {
  name?: string;
  label?: string;
  mute?: boolean;
}) {
  return (
    <svg class="hs-card" viewBox="-25 -33 50 66" role="img" aria-label={label} aria-hidden={mute}>
      {name ? <Face name={name} label={label} /> : <Back />}
    </svg>
  );
}
