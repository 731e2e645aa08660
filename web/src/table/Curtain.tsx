// Several people at one device take turns at its screen.
import { useEffect, useRef, useState } from "preact/hooks";
import { Token } from "../parts/Token";
import { toast } from "../parts/toast";
import { t } from "../shell/texts";
import { attempt, type Seated } from "./seated";

interface Handover {
  /** Whether the board is hidden until `next` has the device. */
  drawn: boolean;
  next: number;
  open(): void;
}

export function useCurtain(seated: Seated): Handover {
  const { sitting, table, info } = seated;
  const [holder, setHolder] = useState<number | null>(null);
  const people = table.own_seats.filter((seat) => !table.seats[seat]?.bot);
  const secret = info.has_secrets && people.length > 1 && !table.over;

  // The last player keeps the screen until their move has been shown in full.
  const shown = secret ? sitting.playback.atRest : sitting.playback.caughtUp;
  const due = people.find((seat) => seat === table.to_move && shown);
  const next = due ?? holder ?? table.seat ?? table.own_seats[0] ?? null;
  const wanted = secret ? holder : (due ?? table.seat ?? next);
  const linked = sitting.link.state === "open";

  useEffect(() => {
    if (linked && wanted !== null && wanted !== table.seat) attempt(seated, sitting.sit(wanted));
  }, [wanted, table.seat, linked]);

  // With nothing to hide there is no curtain, but the change must still be noticed.
  const first = useRef(true);
  useEffect(() => {
    const name = table.seats[table.seat ?? -1]?.name;
    if (!first.current && !secret && people.length > 1) toast(t("curtain.now", { name }));
    first.current = false;
  }, [table.seat]);

  const drawn = secret && (next !== holder || holder !== table.seat);
  return { drawn, next: next ?? 0, open: () => setHolder(next) };
}

export function Curtain({ setting, next, open }: Seated & Handover) {
  const name = setting.players[next]?.name;
  return (
    <div class="curtain">
      <div class="paper stack">
        <Token seat={next} />
        <h2>{t("curtain.pass", { name })}</h2>
        <p>{t("curtain.look-away")}</p>
        <button type="button" class="button main" ref={(button) => button?.focus()} onClick={open}>
          {t("curtain.here", { name })}
        </button>
      </div>
    </div>
  );
}
