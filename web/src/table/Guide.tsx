// The guided first game: each thing is explained as it first comes up, and the board waits.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { BoardProps, Tip } from "../shell/game";
import { useSource } from "../shell/kept";
import { pocket, punch, ticketOf } from "../shell/pocket";
import { t } from "../shell/texts";
import { Callout } from "./Callout";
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
  const shownAfter = useRef(movedAt);
  const read = useRef(onRead);
  read.current = onRead;

  useLayoutEffect(() => {
    let release = () => {};
    linger(
      new Promise<void>((resolve) => {
        release = resolve;
      }),
    );
    return () => {
      // Later than the next tip's own lingering, so that no beat slips between two tips.
      setTimeout(release);
    };
  }, []);

  // Making a move counts as having read it.
  useEffect(() => {
    if (movedAt !== shownAfter.current) read.current();
  }, [movedAt]);

  return (
    <Callout at={tip.at} label={t("guide")}>
      <p role="alert">{tip.text}</p>
      <div class="row">
        <button type="button" class="button bare soft" onClick={onEnough}>
          {t("guide.enough")}
        </button>
        <button type="button" class="button main" onClick={onRead}>
          {t("got-it")}
        </button>
      </div>
    </Callout>
  );
}
