import { useRef } from "preact/hooks";
import { Prompt } from "../../parts/Prompt";
import "./board.css";
import "./cards.css";
import "./house.css";
import "./small.css";
import { Hand, Supply } from "./Cards";
import { Crew } from "./Crew";
import { CarryLayer } from "./carry/CarryLayer";
import { useChoice } from "./choice";
import { useEffects } from "./effects";
import { useKeys } from "./keys";
import { Moment } from "./Moment";
import { Players } from "./Players";
import { Stairwell } from "./Stairwell";
import type { Table } from "./table";
import { prompt } from "./telling";

export function Board(table: Table) {
  const board = useRef<HTMLDivElement>(null);
  const choice = useChoice(table);
  const keys = useKeys(board, choice, table.legal.join());
  useEffects(table);
  return (
    <div class="pw-board" ref={board} data-phase={table.view.phase} {...keys}>
      <Prompt text={prompt(table, choice)} mine={table.legal.length > 0} />
      {table.seat !== null && <Hand table={table} choice={choice} />}
      <Stairwell table={table} choice={choice} />
      <Crew table={table} choice={choice} />
      <Moment table={table} />
      <Players table={table} />
      <Supply table={table} />
      <CarryLayer {...table} />
    </div>
  );
}
