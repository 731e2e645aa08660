import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { Almanac } from "./Almanac";
import { Answer, Ask } from "./Ask";
import { Blaze } from "./Blaze";
import { CardFace } from "./CardFace";
import { show } from "./flights";
import { useLoading } from "./loading";
import { Mat } from "./Mat";
import { Quay } from "./Quay";
import { standIns } from "./Rules";
import { cardText, t, title } from "./texts";
import { type Card, cardOf, type Good, type Props } from "./types";
import "./board.css";
import "./upright.css";
import "./short.css";

interface Reading {
  card: Card;
  missing?: Good[];
  cargo?: Good[];
  /** The move that queues for it, while it is moored. */
  queue?: string;
}

export function Board(props: Props) {
  const { view, edition, seat, players, events, beat, legal, play } = props;
  const [reading, setReading] = useState<Reading>();
  const [opened, setOpened] = useState<number>();
  const loading = useLoading(props);
  const near = seat ?? 0;
  const others = players.map((_, at) => (near + at) % players.length).slice(1);
  const onRead = (card: Card, missing?: Good[]) => setReading({ card, missing });

  useLayoutEffect(() => {
    for (const event of events) show(event, props);
    setReading(
      (open) => open && { ...open, queue: view.phase === "demand" ? open.queue : undefined },
    );
  }, [beat]);

  function readBerth(at: number) {
    const berth = view.row[at];
    if (berth)
      setReading({
        card: cardOf(edition, berth.card),
        cargo: berth.cargo,
        queue: `queue ${at + 1}`,
      });
  }

  function playAndClose(...moves: string[]) {
    setReading(undefined);
    return play(...moves);
  }

  return (
    <div
      class={`speicherstadt ${loading ? "loading" : ""}`}
      data-phase={view.phase}
      data-players={players.length}
    >
      <Ask {...props} loading={loading} />
      <Quay {...props} onRead={readBerth} />
      <div class="near">
        <Mat {...props} owner={near} loading={loading} onRead={onRead} />
      </div>
      <Almanac {...props} />
      <div class="others">
        {others.map((owner) => (
          <Mat
            key={owner}
            {...props}
            owner={owner}
            onRead={onRead}
            onOpen={() => setOpened(owner)}
          />
        ))}
      </div>
      <Blaze {...props} />
      {opened !== undefined && (
        <Dialog title={players[opened]?.name ?? ""} onClose={() => setOpened(undefined)}>
          <Mat {...props} owner={opened} onRead={onRead} />
        </Dialog>
      )}
      {reading && (
        <Dialog title={title(reading.card)} onClose={() => setReading(undefined)}>
          <div class="sp-reading">
            <CardFace {...reading} edition={edition} />
            <div class="stack">
              <p>{cardText(reading.card, edition)}</p>
              {reading.card.stand_in.length > 0 && (
                <p class="soft">{t("stand-in", { values: standIns(reading.card.stand_in) })}</p>
              )}
              {reading.queue && legal.includes(reading.queue) && (
                <Answer {...props} play={playAndClose} move={reading.queue} main>
                  {t("queue-here")}
                </Answer>
              )}
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}
