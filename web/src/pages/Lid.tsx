import type { Box } from "../shell/game";

/** The head of a sheet: the game's box, and what it is about. */
export function Lid({ box }: { box: Box }) {
  return (
    <header class="lid">
      <div class="cover">
        <box.Cover />
      </div>
      <h1>{box.title()}</h1>
      <p>{box.blurb()}</p>
    </header>
  );
}
