import { Clock, GraduationCap, Users } from "lucide";
import { useState } from "preact/hooks";
import { Icon } from "../parts/Icon";
import { toast } from "../parts/toast";
import { why } from "../shell/api";
import type { Box } from "../shell/game";
import { href } from "../shell/route";
import { boxOf, serverInfo } from "../shell/shelf";
import { t } from "../shell/texts";
import { useLoaded } from "../shell/useLoaded";
import { openRecord, playBots } from "./create";
import { FileButton } from "./FileButton";
import { Notice, Page } from "./Page";
import { Tickets } from "./Tickets";

export function Home() {
  const { value: server, error } = useLoaded(serverInfo);
  if (error) return <Notice text={why(error)} retry />;
  if (!server) return null;
  return (
    <Page title="">
      <h1 class="welcome">{t("home.welcome")}</h1>
      <Tickets finished={false} />
      <ul class="shelf plain">
        {server.games.map(({ name, players }) => {
          const box = boxOf(name);
          return box && <GameBox key={name} box={box} players={players} />;
        })}
      </ul>
      <Tickets finished />
      <footer class="colophon">
        <FileButton
          label={t("home.open-record")}
          accept=".json,application/json"
          onFile={(file) => openRecord(file).catch((error) => toast(`${file.name}: ${why(error)}`))}
        />
        <p>{t("home.unofficial")}</p>
      </footer>
    </Page>
  );
}

function GameBox({ box, players }: { box: Box; players: number[] }) {
  const [busy, setBusy] = useState(false);

  function start(guided: boolean) {
    setBusy(true);
    playBots(box, guided).catch((error) => {
      toast(why(error));
      setBusy(false);
    });
  }

  return (
    <li class="game-box paper" data-game={box.name}>
      <div class="cover">
        <box.Cover />
      </div>
      <div class="label">
        <h2>{box.title()}</h2>
        <p class="facts soft">
          <span>
            <Icon of={Users} /> {players[0]}–{players.at(-1)}
          </span>
          <span>
            <Icon of={Clock} /> {t("home.minutes", { n: box.minutes })}
          </span>
          <span>{t("home.age", { n: box.age })}</span>
        </p>
        <p class="blurb">{box.blurb()}</p>
        <div class="ways">
          <button type="button" class="button main" disabled={busy} onClick={() => start(false)}>
            {t("home.play-bots")}
          </button>
          <a class="button" href={href("new", box.name)}>
            {t("home.with-friends")}
          </a>
          <button type="button" class="button" disabled={busy} onClick={() => start(true)}>
            <Icon of={GraduationCap} /> {t("home.learn")}
          </button>
        </div>
        <p class="credit soft">
          {box.credit()}
          {box.annex && <a href={href("g", box.name)}>{box.annex.label()}</a>}
        </p>
      </div>
    </li>
  );
}
