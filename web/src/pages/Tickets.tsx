import { X } from "lucide";
import { useEffect } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import { Name } from "../parts/Token";
import { api, Refused } from "../shell/api";
import { useSource } from "../shell/kept";
import { nameOf, playersOf } from "../shell/players";
import { forget, type Glance, glanceAt, pocket, punch, type Ticket } from "../shell/pocket";
import { href } from "../shell/route";
import type { Position } from "../shell/schema";
import { boxOf } from "../shell/shelf";
import { t } from "../shell/texts";
import { language, listed, signed } from "../shell/words";

const REFRESH_MS = 10_000;
const MOST_REFRESHED = 12;

function tickets(finished: boolean): [string, Ticket][] {
  return Object.entries(pocket.get())
    .filter((entry): entry is [string, Ticket] => entry[1] !== undefined)
    .filter(([, { glance }]) => Boolean(glance?.over || glance?.exhibit) === finished)
    .sort(([, one], [, other]) => other.visited - one.visited);
}

function refresh(): void {
  for (const [id, { visited }] of tickets(false).slice(0, MOST_REFRESHED)) {
    api<Position>("GET", `tables/${id}`).then(
      (position) => punch(id, { glance: glanceAt(position), visited }),
      (error) => error instanceof Refused && error.problem.code === "no-table" && lost(id),
    );
  }
}

// The tokens stay, in case the server was only started on the wrong data folder.
const lost = (id: string) => punch(id, { glance: undefined, visited: 0 });

/** This browser's running tables, or its past games. */
export function Tickets({ finished }: { finished: boolean }) {
  useSource(pocket);
  useEffect(() => {
    if (finished) return;
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [finished]);

  const shown = tickets(finished).filter(([, ticket]) => ticket.glance);
  if (shown.length === 0) return null;
  return (
    <section class="tickets">
      <h2>{t(finished ? "home.past" : "home.running")}</h2>
      <ul class="plain">
        {shown.map(([id, ticket]) => (
          <Stub key={id} id={id} ticket={ticket} glance={ticket.glance as Glance} />
        ))}
      </ul>
    </section>
  );
}

function Stub({ id, ticket, glance }: { id: string; ticket: Ticket; glance: Glance }) {
  const box = boxOf(glance.game);
  if (!box) return null;
  const players = playersOf(glance.seats, false);
  const mine = glance.to_move !== null && ticket.ownSeats?.includes(glance.to_move);
  const day = new Date(ticket.visited).toLocaleDateString(language(), { dateStyle: "medium" });
  return (
    <li class={`ticket paper ${mine ? "mine" : ""}`}>
      <a href={href("t", id)}>
        <span class="cover">
          <box.Cover />
        </span>
        <span class="about">
          <strong>{box.title()}</strong>
          <span class="state">
            {mine ? t("your-turn") : status(glance)} <span class="soft">· {day}</span>
          </span>
          <span class="who">
            {players.map((_, seat) => (
              <span key={seat}>
                <Name players={players} seat={seat} />{" "}
                {glance.over && signed(glance.scores[seat] ?? 0, false)}
              </span>
            ))}
          </span>
        </span>
      </a>
      {(glance.over || glance.exhibit) && (
        <IconButton icon={X} label={t("home.forget")} onClick={() => forget(id)} />
      )}
    </li>
  );
}

function status({ seats, over, exhibit, started, winners, to_move }: Glance): string {
  const names = seats.map(nameOf);
  if (over) return t("home.won-by", { names: listed(winners.map((seat) => names[seat] ?? "")) });
  if (exhibit) return t("home.record");
  if (!started) return t("home.gathering");
  const name = names[to_move ?? -1];
  return name ? t("home.turn-of", { name }) : t("home.going-on");
}
