import { useEffect, useMemo, useState } from "preact/hooks";
import { loadGame } from "../games/registry";
import { why } from "../lib/api";
import { checkIn } from "../lib/checkIn";
import { showColoursOf } from "../lib/colours";
import { playersOf } from "../lib/players";
import { currentRegular } from "../lib/regulars";
import { href } from "../lib/route";
import { useLoaded } from "../lib/useLoaded";
import { Notice } from "../parts/Page";
import { TableClient } from "./client";
import { Lobby } from "./Lobby";
import { Playing } from "./Playing";
import { Unreachable } from "./Unreachable";
import { useEdition } from "./useEdition";
import { isAnothers, WhoIsPlaying } from "./WhoIsPlaying";

/** Who is at the screen. It is kept with this visit in the browser's history, for a reload. */
function saidBefore(id: string): { visiting?: boolean; answered?: boolean } {
  return history.state?.table === id ? history.state : {};
}

export function TablePage({ id, watching }: { id: string; watching: boolean }) {
  const client = useMemo(
    () => new TableClient(id, watching, saidBefore(id).visiting),
    [id, watching],
  );
  useEffect(() => () => client.close(), [client]);
  const table = client.table.value;
  const edition = useEdition(id, client.socket.state.value !== "refused");
  const [answered, setAnswered] = useState(saidBefore(id).answered);
  const { visiting } = client;
  useEffect(
    () => history.replaceState({ table: id, visiting, answered }, ""),
    [id, visiting, answered],
  );
  const { value, error } = useLoaded(() => table && loadGame(table.game), table?.game);
  useEffect(() => {
    if (table?.read_only) location.replace(href("t", id, "replay"));
  }, [id, table?.read_only]);
  // This device may have been signed out.
  useEffect(() => void (client.lostSeat && checkIn()), [client.lostSeat]);
  // Or the chosen regular has sat down in another tab, before this one knew them.
  const chosen = currentRegular()?.id;
  const missed = table?.seat === null && table.seats.some(({ regular }) => regular === chosen);
  useEffect(() => void (missed && !watching && client.socket.connect()), [missed]);

  if (client.socket.state.value === "refused") return <Notice text={why(client.refusal)} retry />;
  if (error) return <Notice text={why(error)} retry />;
  if (!table && client.socket.state.value === "lost") return <Unreachable client={client} />;
  if (!table || !value || !edition || table.read_only) return null;
  if (!answered && isAnothers(client, table))
    return <WhoIsPlaying {...{ client, table }} onAnswer={() => setAnswered(true)} />;

  showColoursOf(id, table.seats);
  const { seat, options } = table;
  const setting = { edition, players: playersOf(table.seats), seat, options };
  const aloud = Boolean(value.game.speaks) || table.own_seats.some((it) => table.seats[it]?.child);
  const context = { ...value, client, table, setting, aloud };
  return table.started ? <Playing {...context} /> : <Lobby {...context} />;
}
