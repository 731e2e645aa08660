// Telling a player that it is their turn: by tab title, by sound, and by notification.
import { useEffect } from "preact/hooks";
import { useTitle } from "../pages/Page";
import { sound } from "../parts/sound";
import { preferences } from "../shell/preferences";
import { t } from "../shell/texts";
import type { Seated } from "./seated";

/** Browsers offer notifications on HTTPS and on localhost only. */
export const canNotify = () => isSecureContext && "Notification" in window;

export function useTurnSignal({ sitting, table, box }: Seated): void {
  const { toMove } = sitting.playback.shown;
  const mine = toMove !== null && table.own_seats.includes(toMove) && !table.seats[toMove]?.bot;
  useTitle(mine ? `● ${t("your-turn")} · ${box.title()}` : box.title());
  useEffect(() => {
    if (!mine) return;
    sound("turn");
    if (!document.hidden || !preferences.get().notify || !canNotify()) return;
    try {
      const note = new Notification(t("your-turn"), { body: box.title(), tag: sitting.id });
      note.onclick = () => window.focus();
      return () => note.close();
    } catch {
      // Chrome on Android allows them only from a service worker.
    }
  }, [mine]);
}
