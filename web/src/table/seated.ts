import { toast } from "../parts/toast";
import { why } from "../shell/api";
import type { AnyGame, Box, Setting } from "../shell/game";
import type { GameInfo, ServerInfo, Update } from "../shell/schema";
import type { Sitting } from "./sitting";

/** All that the parts of a table's page share. */
export interface Seated {
  sitting: Sitting;
  table: Update;
  box: Box;
  game: AnyGame;
  info: GameInfo;
  server: ServerInfo;
  setting: Setting<unknown>;
}

/** Lets a request run, and tells the player if it is refused. */
export function attempt({ game, setting }: Seated, request: Promise<unknown>): Promise<boolean> {
  return request.then(
    (result) => result !== false,
    (error) => {
      toast(why(error, game, setting.edition));
      return false;
    },
  );
}
