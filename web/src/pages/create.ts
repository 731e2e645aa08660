import type { Box } from "../shell/game";
import { addTokens, punch } from "../shell/pocket";
import { preferences } from "../shell/preferences";
import { go } from "../shell/route";
import type { Created, NewTable } from "../shell/schema";
import { t } from "../shell/texts";
import { enter } from "./Door";

export async function createTable(table: NewTable, guided = false): Promise<void> {
  const { id, tokens, host } = await enter<Created>("tables", table);
  addTokens(id, tokens, host);
  if (guided) punch(id, { tips: [] });
  go("t", id);
}

export function playBots(box: Box, guided: boolean): Promise<void> {
  const level = guided ? "easy" : "medium";
  const bots = Array.from({ length: box.usualPlayers - 1 }, () => ({ bot: level }));
  const seats = [{ name: preferences.get().name || t("guest") }, ...bots];
  const options = { pace: "normal", hints: true };
  return createTable({ game: box.name, options, seats }, guided);
}

export async function openRecord(file: File): Promise<void> {
  const { id, host } = await enter<Created>("records", file);
  addTokens(id, [], host);
  go("t", id, "replay");
}
