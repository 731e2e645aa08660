// A speech bubble beside the thing that it speaks of, with a spotlight on that thing.
import type { Rect } from "@floating-ui/dom";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { around, type Place, placeBeside } from "./placement";
import "./callout.css";

/** Pieces fly and views pan, and neither fires an event. */
const FOLLOW_MS = 250;

/** What a bubble keeps off: above all the question and its answers, then whatever can be touched. */
const SPARED = {
  ".prompt, .prompt button, .felt .button, .take-back": 100,
  ".felt :is(.touchable, .hinted, [data-step], [data-move], button[data-drop], [data-spared])": 12,
  ".bar": 1,
};
const [SUBJECT_WEIGHT, SPOTLIGHT_WEIGHT] = [100, 4];

const seen = (selector: string) =>
  [...document.querySelectorAll(selector)]
    .map((element): Rect => element.getBoundingClientRect().toJSON())
    .filter(({ x, y, width, height }) => width > 0 && x + width / 2 > 0 && y + height / 2 > 0)
    .filter(
      ({ x, y, width, height }) => x + width / 2 < innerWidth && y + height / 2 < innerHeight,
    );

const pixels = ({ x, y }: Place) => ({ left: `${x}px`, top: `${y}px` });

interface Props {
  /** A selector. While nothing matches it, the bubble hangs near the top. */
  at?: string;
  label: string;
  children: ComponentChildren;
}

export function Callout({ at, label, children }: Props) {
  const bubble = useRef<HTMLElement>(null);
  const tail = useRef<HTMLDivElement>(null);
  const [found, setFound] = useState<{ light?: Rect; place: Place }>();
  const [busy, setBusy] = useState(false);

  useLayoutEffect(() => {
    async function follow() {
      const subjects = at ? seen(at) : [];
      if (!bubble.current || !tail.current) return;
      const light = subjects.length > 0 ? around(subjects, 5) : undefined;
      const subject = light ?? new DOMRect(innerWidth / 2, 40);
      const spared = Object.entries(SPARED).flatMap(([selector, weight]) =>
        seen(selector).map((rect) => ({ ...rect, weight })),
      );
      spared.push({ ...around([subject], 9).toJSON(), weight: SPOTLIGHT_WEIGHT });
      spared.push(...subjects.map((rect) => ({ ...rect, weight: SUBJECT_WEIGHT })));
      const now = {
        light,
        place: await placeBeside(subject, bubble.current, tail.current, spared),
      };
      setFound((was) => (JSON.stringify(was) === JSON.stringify(now) ? was : now));
    }
    follow();
    const timer = setInterval(follow, FOLLOW_MS);
    // Whoever starts to play needs the whole board lit again.
    const play = () => setBusy(true);
    const felt = document.querySelector(".felt");
    felt?.addEventListener("pointerdown", play);
    return () => {
      clearInterval(timer);
      felt?.removeEventListener("pointerdown", play);
    };
  }, [at]);

  const { light, place } = found ?? {};
  return (
    <>
      {light && !busy && (
        <div
          class="spotlight"
          style={{ ...pixels(light), width: `${light.width}px`, height: `${light.height}px` }}
        />
      )}
      <aside
        ref={bubble}
        class="bubble paper"
        aria-label={label}
        data-side={light && place?.side}
        style={place && { ...pixels(place), "--tail": `${place.tail}px` }}
      >
        {children}
        <div ref={tail} class="tail" />
      </aside>
    </>
  );
}
