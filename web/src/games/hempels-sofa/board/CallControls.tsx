/** What a listener has besides their cards: the thing under Hugo's foot, and the stop sign. */
import { Moon } from "lucide";
import { Icon } from "../../../parts/Icon";
import { Picture } from "../art/Picture";
import { t } from "../words";
import { NoEntry } from "./Marks";
import type { Calling, Touched } from "./useCalling";

/** The classes of a card or of the sign, by what has become of a call with it. */
export function callLook(calling: Calling | undefined, touched: Touched): string {
  if (calling?.missed === touched) return "hs-missed";
  if (calling?.attempt?.touched !== touched) return "";
  return calling.attempt.fault ? "hs-wrong" : "hs-raised";
}

/** Large enough to compare with one's cards, in a ring that runs out with the time. */
export function Trodden(props: { name: string; label: string; calling: Calling }) {
  const { name, label, calling } = props;
  return (
    <figure class="hs-trodden" data-spared style={{ "--seconds": `${calling.seconds}s` }}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle class="hs-dial" r="48" />
        {calling.timed && <circle class="hs-time" r="42" pathLength="1" />}
        <Picture name={name} label={label} size={56} />
      </svg>
      <figcaption>{label}</figcaption>
    </figure>
  );
}

/** The same sign as on the blocked objects, for which it calls. */
export function StopSign({ calling }: { calling: Calling }) {
  return (
    <button
      type="button"
      class={`hs-sign button ${callLook(calling, null)}`}
      title={t("call.sign.about")}
      aria-keyshortcuts="0"
      data-drum
      onClick={() => calling.call(null)}
    >
      <svg viewBox="-13 -13 26 26" aria-hidden="true">
        <NoEntry />
      </svg>
      {t("banner.stop")}
    </button>
  );
}

export function Resting() {
  return (
    <p class="hs-resting paper">
      <Icon of={Moon} /> {t("call.resting")}
    </p>
  );
}
