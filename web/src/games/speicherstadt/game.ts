import type { Game } from "../../shell/game";
import { Board } from "./Board";
import { line } from "./log";
import { Rules } from "./Rules";
import type { Edition, Event, View } from "./schema";
import { lookUp, sayMove, t } from "./texts";
import { tips } from "./tips";

export default {
  Board,
  Rules,
  line,
  tips,
  sayMove,
  lookUp,
  count: ({ players }) =>
    Object.keys(players[0]?.points ?? {})
      .map((source) => ({
        label: t.lookUp(`source.${source}`) ?? source,
        points: players.map(({ points }) => points[source] ?? 0),
      }))
      .filter(({ points }) => points.some(Boolean)),
} satisfies Game<Edition, View, Event>;
