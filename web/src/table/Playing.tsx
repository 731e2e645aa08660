import { BookOpen, Lightbulb, Menu as MenuIcon, MessageSquareText, Trophy, Undo2 } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon, IconButton } from "../parts/Icon";
import { toast } from "../parts/toast";
import { api, why } from "../shell/api";
import type { BoardProps } from "../shell/game";
import { t } from "../shell/texts";
import { Bar, Countdown, LinkLamp, Mute } from "./Bar";
import { Curtain, useCurtain } from "./Curtain";
import { Finale } from "./Finale";
import { Guide } from "./Guide";
import { HintCard, useHint } from "./hint";
import { Announcer, Journal, latestLine, Meanwhile, noteText } from "./Journal";
import { Menu } from "./Menu";
import { RulesDialog } from "./RulesDialog";
import { attempt, type Seated } from "./seated";
import { useTurnSignal } from "./signals";

/** The second click of a double click must not answer the next question. */
const DOUBLE_CLICK_MS = 500;

type Panel = "rules" | "menu" | "journal" | null;

export const filmAt = (id: string, ply: number) =>
  api<unknown>("GET", `tables/${id}/films/${ply}`).catch(() => null);

export function Playing(seated: Seated) {
  const { sitting, table, box, game, setting } = seated;
  const { shown, atRest } = sitting.playback;
  const [panel, setPanel] = useState<Panel>(null);
  const [unread, setUnread] = useState(false);
  const [counted, setCounted] = useState(false);
  const felt = useRef<HTMLElement>(null);
  const curtain = useCurtain(seated);
  const hint = useHint(seated);
  const legal = sitting.ready ? table.legal : [];
  const handedOver = table.seat !== null && table.seats[table.seat]?.bot;
  const ended = table.over && atRest;
  const close = () => setPanel(null);
  useTurnSignal(seated);

  sitting.onNote = (note) => {
    if (panel === "journal") return;
    toast(noteText(note));
    if (note.kind === "chat") setUnread(true);
  };

  useEffect(() => {
    if (sitting.hindrance) toast(why(sitting.hindrance));
  }, [sitting.hindrance]);

  // A touched piece often vanishes with its move; the keyboard then goes on from the prompt.
  const asked = legal.length > 0;
  useEffect(() => {
    if (asked && document.activeElement === document.body) {
      felt.current?.querySelector<HTMLElement>(".prompt")?.focus({ preventScroll: true });
    }
  }, [asked, shown.number]);

  const props: BoardProps<unknown, unknown, unknown> = {
    ...setting,
    ...shown,
    beat: shown.number,
    legal,
    ownSeats: table.own_seats,
    play(...moves) {
      toast("");
      return attempt(seated, sitting.play(moves));
    },
    explain: toast,
    linger: (until) => sitting.playback.linger(until),
    hint: hint.given?.move ?? null,
    replaying: false,
    secrets: null,
    film: (ply) => filmAt(sitting.id, ply),
    live: sitting.live,
  };

  function guard(event: MouseEvent) {
    if (event.detail > 1 && performance.now() - sitting.movedAt < DOUBLE_CLICK_MS) {
      event.stopPropagation();
    }
  }

  const undo = () => attempt(seated, sitting.asSeat("POST", "undo", { version: table.version }));
  const takeBack = () =>
    attempt(seated, sitting.asSeat("PUT", `seats/${table.seat}/stand-in`, { bot: null }));

  return (
    <div
      class={`table ${table.seat === null ? "watched" : ""}`}
      data-version={table.version}
      data-ready={sitting.ready}
    >
      <Bar title={box.title()} news={!curtain.drawn && latestLine(game, shown.log, setting)}>
        {sitting.deadline !== null && <Countdown deadline={sitting.deadline} />}
        {table.seat === null && <span class="badge">{t("watching")}</span>}
        <LinkLamp state={sitting.link.state} />
        {table.can_undo && <IconButton icon={Undo2} label={t("undo")} onClick={undo} />}
        {table.options.hints && table.seat !== null && !table.over && (
          <IconButton icon={Lightbulb} label={t("hint")} disabled={!asked} onClick={hint.ask} />
        )}
        {ended && (
          <IconButton icon={Trophy} label={t("end.count")} onClick={() => setCounted(false)} />
        )}
        <IconButton icon={BookOpen} label={t("rules")} onClick={() => setPanel("rules")} />
        <span class={unread ? "unread" : ""}>
          <IconButton
            icon={MessageSquareText}
            label={t("journal")}
            pressed={panel === "journal"}
            onClick={() => {
              setUnread(false);
              setPanel(panel === "journal" ? null : "journal");
            }}
          />
        </span>
        <span class="roomy">
          <Mute />
        </span>
        <IconButton icon={MenuIcon} label={t("menu")} onClick={() => setPanel("menu")} />
      </Bar>
      <main class="felt" ref={felt} onClickCapture={guard}>
        {curtain.drawn ? <Curtain {...seated} {...curtain} /> : <game.Board {...props} />}
      </main>
      {!curtain.drawn && (
        <>
          {panel === "journal" && <Journal {...seated} onClose={close} />}
          <Announcer {...seated} />
          <Meanwhile {...seated} />
          <Guide {...seated} board={props} />
          <HintCard {...seated} hint={hint} />
        </>
      )}
      {handedOver && !table.over && (
        <button type="button" class="button main take-back" onClick={takeBack}>
          <Icon of={Undo2} /> {t("menu.take-back")}
        </button>
      )}
      {panel === "rules" && <RulesDialog {...seated} onClose={close} />}
      {panel === "menu" && <Menu {...seated} onClose={close} />}
      {ended && !counted && <Finale {...seated} onClose={() => setCounted(true)} />}
    </div>
  );
}
