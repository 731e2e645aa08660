// The warehouses with their queues, and the cards moored below them.

import { useRef } from "preact/hooks";
import { listed } from "../../../lib/words/catalogue";
import { Coin } from "../../../parts/Coin";
import { Token } from "../../../parts/Token";
import { CardFace } from "../art/CardFace";
import { Worker } from "../art/pieces";
import { BRICKS, Gable, SKYLINE } from "../art/scenery";
import type { Berth } from "../schema";
import { cardOf, type Props } from "../types";
import { cardLabel, exactPhrase, t } from "../words";
import { PriceTag } from "./Orders";

/** Enough houses beside the queues to fill the widest screen. */
const NEIGHBOURS = [1, 2, 3, 4];

type QuayProps = Props & { onRead(berth: number): void };

export function Quay(props: QuayProps) {
  const { view, edition } = props;
  // The houses rise with the longest queue, and keep that height until the round is over.
  const longest = useRef(0);
  const lengths = view.row.map(({ queue }) => queue.length);
  longest.current = Math.max(view.phase === "purchase" ? longest.current : 0, ...lengths);
  const storeys = { "--needed": longest.current + 1, "--most": edition.queue_length };
  const neighbours = (side: number) => (
    <div class="neighbours" aria-hidden="true">
      {NEIGHBOURS.map((at) => (
        <div key={at} class="house" style={{ "--brick": BRICKS[(at + side) % 3] }}>
          <Facade style={at + side} storeys={3 + ((at + side) % 2)} />
        </div>
      ))}
    </div>
  );
  return (
    <section class={`sp-quay season-${view.season}`} style={storeys} aria-label={t("quay")}>
      <svg class="skyline" viewBox="0 0 600 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={SKYLINE} />
      </svg>
      {edition.title && <p class="edition">{edition.title}</p>}
      {neighbours(0)}
      {Array.from({ length: view.berths }, (_, at) => (
        <BerthView key={at} {...props} at={at} berth={view.row[at]} />
      ))}
      {neighbours(1)}
    </section>
  );
}

function Facade({ style, storeys }: { style: number; storeys: number }) {
  return (
    <>
      <svg class="gable" viewBox="0 0 120 60" preserveAspectRatio="none" aria-hidden="true">
        <Gable style={style} />
      </svg>
      <span class="storeys">
        {Array.from({ length: storeys }, (_, at) => (
          <span key={at} class={`storey ${(at * 5 + style * 3) % 7 < 3 ? "lit" : ""}`} />
        ))}
      </span>
    </>
  );
}

function BerthView({ at, berth, ...props }: QuayProps & { at: number; berth?: Berth }) {
  const { view, edition, players, legal, hint, play, explain, onRead } = props;
  const card = berth && !berth.gone ? cardOf(edition, berth.card) : undefined;
  const queue = berth?.queue ?? [];
  const move = `queue ${at + 1}`;
  const open = legal.includes(move);
  const names = listed(queue.map((seat) => players[seat]?.name ?? ""));
  const offered = view.offered === at;

  const label =
    card &&
    t(queue.length ? "quay.queue" : "quay.no-queue", {
      card: exactPhrase(card, berth?.cargo),
      names,
      price: queue.length,
    });
  // The house is a control only for a player, and while workers are placed.
  const placing = view.phase === "demand" && props.seat !== null && !props.replaying;

  function touch() {
    if (legal.length === 0) explain(t("why.not-your-turn"));
    else play(move);
  }

  const house = {
    class: `house ${open ? "open" : ""} ${hint === move ? "hinted" : ""}`,
    style: { "--brick": BRICKS[at % 3] },
    "aria-label": label,
  };
  const inside = (
    <>
      <Facade style={at} storeys={edition.queue_length} />
      <span class="queue" aria-hidden="true" data-at={`house-${at}`}>
        {queue.map((seat, place) => (
          // Keyed from the back during the purchase, so that the rest step down as one leaves.
          <span
            key={view.phase === "demand" ? place : place - queue.length}
            class="spot"
            style={{ "--place": place }}
            data-at={`spot-${at}-${place}`}
          >
            <Worker seat={seat} />
            {place === queue.length - 1 && <Coin value={queue.length} />}
          </span>
        ))}
        {open && props.seat !== null && (
          <span class="spot vacant" style={{ "--place": queue.length }}>
            <Worker seat={props.seat} />
          </span>
        )}
      </span>
    </>
  );

  return (
    <fieldset
      class={`mooring ${offered ? "offered" : view.offered === null ? "" : "aside"}`}
      aria-label={t("quay.berth", { n: at + 1 })}
    >
      {placing ? (
        <button type="button" {...house} aria-disabled={!open} data-drop onClick={touch}>
          {inside}
        </button>
      ) : (
        <div role="img" {...house} aria-hidden={!card}>
          {inside}
        </div>
      )}
      <div class="berth" data-at={`berth-${at}`} data-spared>
        {card && berth && (
          <button type="button" data-at={`card-${at}`} onClick={() => onRead(at)}>
            <CardFace card={card} edition={edition} cargo={berth.cargo} at={`cargo-${at}`} />
            <span class="spoken">
              {t("card.read", { card: cardLabel(card, edition, berth.cargo) })}
            </span>
          </button>
        )}
        <PriceTag {...props} at={at} />
        {berth?.gone && berth.buyer !== null && (
          <span
            class="sold"
            role="img"
            aria-label={t("quay.sold-to", { name: players[berth.buyer]?.name })}
          >
            <Token seat={berth.buyer} />
            <small>{t("quay.sold")}</small>
          </span>
        )}
      </div>
    </fieldset>
  );
}
