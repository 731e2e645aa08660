import type { Game } from "../../shell/game";
import { Board } from "./Board";
import { Rules } from "./Rules";
import type { Edition, Event, Secrets, View } from "./schema";
import { pieceName, removerName } from "./speech";
import { line, sayMove } from "./telling";
import { tips } from "./tips";
import { t } from "./words";

export default {
  Board,
  Rules,
  line,
  tips,
  sayMove,
  count: ({ players }) =>
    (["moving", "helping", "bag"] as const)
      .filter((source) => source !== "helping" || players.length > 2)
      .map((source) => ({
        label: t(`points.${source}`),
        points: players.map(({ points }) => points[source] ?? 0),
      })),
  lookUp: (key, details = {}, edition) =>
    t.lookUp(key, {
      ...details,
      remover: removerName(String(details.remover)),
      piece: edition && pieceName(edition, String(details.piece)),
    }),
} satisfies Game<Edition, View, Event, Secrets>;
