// The guided first game: each thing is explained as it first comes up, and the board waits.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { centre } from "../parts/fly";
import type { BoardProps, Tip } from "../shell/game";
import { useSource } from "../shell/kept";
import { pocket, punch, ticketOf } from "../shell/pocket";
import { t } from "../shell/texts";
import type { Seated } from "./seated";

export function Guide({
  sitting,
  game,
  board,
}: Seated & { board: BoardProps<unknown, unknown, unknown> }) {
  useSource(pocket);
  const seen = ticketOf(sitting.id).tips;
  const tip = seen && !sitting.watching && game.tips(board).find(({ id }) => !seen.includes(id));
  if (!tip) return null;
  return (
    <Bubble
      key={tip.id}
      tip={tip}
      movedAt={sitting.movedAt}
      linger={board.linger}
      onRead={() => punch(sitting.id, { tips: [...seen, tip.id] })}
      onEnough={() => punch(sitting.id, { tips: undefined })}
    />
  );
}

interface Props {
  tip: Tip;
  movedAt: number;
  linger(until: Promise<unknown>): void;
  onRead(): void;
  onEnough(): void;
}

function Bubble({ tip, movedAt, linger, onRead, onEnough }: Props) {
  const [low, setLow] = useState(false);
  const shownAfter = useRef(movedAt);
  const read = useRef(onRead);
  read.current = onRead;

  useLayoutEffect(() => {
    const subjects = tip.at ? [...document.querySelectorAll(tip.at)] : [];
    const visible = subjects.find((subject) => subject.getClientRects().length > 0);
    for (const subject of subjects) subject.setAttribute("data-tipped", "");
    setLow(visible !== undefined && centre(visible).y < innerHeight * 0.55);
    let release = () => {};
    linger(
      new Promise<void>((resolve) => {
        release = resolve;
      }),
    );
    return () => {
      for (const subject of subjects) subject.removeAttribute("data-tipped");
      // Later than the next tip's own lingering, so that no beat slips between two tips.
      setTimeout(release);
    };
  }, []);

  // Making a move counts as having read it.
  useEffect(() => {
    if (movedAt !== shownAfter.current) read.current();
  }, [movedAt]);

  return (
    <aside class={`bubble paper ${low ? "low" : ""}`} aria-label={t("guide")}>
      <p role="alert">{tip.text}</p>
      <div class="row">
        <button type="button" class="button bare soft" onClick={onEnough}>
          {t("guide.enough")}
        </button>
        <button type="button" class="button main" onClick={onRead}>
          {t("got-it")}
        </button>
      </div>
    </aside>
  );
}
