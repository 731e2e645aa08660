import type { ComponentChildren } from "preact";
import "./parts.css";

interface Props {
  /** The one sentence that says whose turn it is and what is asked. */
  text: ComponentChildren;
  mine: boolean;
  /** Buttons that answer it. */
  children?: ComponentChildren;
}

export function Prompt({ text, mine, children }: Props) {
  return (
    <div class={`prompt paper ${mine ? "mine" : ""}`} tabIndex={-1}>
      <p aria-live={mine ? "polite" : "off"}>{text}</p>
      {children && <div class="answers">{children}</div>}
    </div>
  );
}
