import { useEffect, useMemo } from "preact/hooks";
import { Notice } from "../pages/Page";
import { why } from "../shell/api";
import { useSource } from "../shell/kept";
import { playersOf } from "../shell/players";
import { href } from "../shell/route";
import { boxOf, serverInfo } from "../shell/shelf";
import { t } from "../shell/texts";
import { useLoaded } from "../shell/useLoaded";
import { Lobby } from "./Lobby";
import { Playing } from "./Playing";
import { Sitting } from "./sitting";

export function TablePage({ id, watching }: { id: string; watching: boolean }) {
  const sitting = useMemo(() => new Sitting(id, watching), [id, watching]);
  useEffect(() => () => sitting.close(), [sitting]);
  useSource(sitting);
  const { table } = sitting;
  const box = table && boxOf(table.game);
  const { value, error } = useLoaded(
    () => box && Promise.all([box.load(), serverInfo()]),
    box?.name,
  );
  useEffect(() => {
    if (table?.exhibit) location.replace(href("t", id, "replay"));
  }, [id, table?.exhibit]);

  if (sitting.link.state === "refused") return <Notice text={why(sitting.refusal)} retry />;
  if (error) return <Notice text={why(error)} retry />;
  if (!table && sitting.link.state === "lost") return <Notice text={t("link.lost")} />;
  const info = value?.[1].games.find(({ name }) => name === table?.game);
  if (!table || !box || !value || !info || table.exhibit) return null;

  const [{ default: game }, server] = value;
  const { seat, options } = table;
  const setting = { edition: sitting.edition, players: playersOf(table.seats), seat, options };
  const seated = { sitting, table, box, game, info, server, setting };
  return table.started ? <Playing {...seated} /> : <Lobby {...seated} />;
}
