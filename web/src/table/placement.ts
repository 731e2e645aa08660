// Where a speech bubble goes: next to its subject, on the screen, and off what must stay readable.
import {
  arrow,
  computePosition,
  offset,
  type Placement,
  type Rect,
  shift,
  size,
} from "@floating-ui/dom";

const PLACEMENTS = ["bottom", "top", "right", "left"].flatMap(
  (side) => [side, `${side}-start`, `${side}-end`] as Placement[],
);
/** From the subject, in pixels. The larger ones let a bubble pass a prompt that lies between. */
const GAPS = [18, 50, 90, 130, 170, 210, 250, 310, 370];
/** So many covered pixels are as bad as one more of distance from the subject. */
const GAP_WEIGHT = 30;
/** In widths of its text, so that its buttons fit at any size. */
const NARROWEST = "13em";

/** Something that a bubble should not cover, and how much each pixel of it counts. */
export type Spared = Rect & { weight: number };

/** `side` is the subject's, if the bubble faces it, and `tail` how far along it points. */
export type Place = { x: number; y: number; side?: string; tail?: number };

export function around(rects: Rect[], margin = 0): DOMRect {
  const x = Math.min(...rects.map((rect) => rect.x)) - margin;
  const y = Math.min(...rects.map((rect) => rect.y)) - margin;
  const right = Math.max(...rects.map((rect) => rect.x + rect.width)) + margin;
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.height)) + margin;
  return new DOMRect(x, y, right - x, bottom - y);
}

function overlap(one: Rect, other: Rect): number {
  const along = (at: "x" | "y", length: "width" | "height") =>
    Math.min(one[at] + one[length], other[at] + other[length]) - Math.max(one[at], other[at]);
  return Math.max(0, along("x", "width")) * Math.max(0, along("y", "height"));
}

/** Floating UI knows only the screen's edges, so this takes the least harmful of its places. */
export async function placeBeside(
  subject: DOMRect,
  bubble: HTMLElement,
  tail: HTMLElement,
  spared: Spared[],
): Promise<Place> {
  const reference = { getBoundingClientRect: () => subject };
  const narrow = (to: number) =>
    bubble.style.setProperty("max-width", `max(${NARROWEST}, ${to}px)`);
  let best = { x: 0, y: 0, width: 0, harm: Number.POSITIVE_INFINITY };
  for (const gap of GAPS) {
    for (const placement of PLACEMENTS) {
      if (best.harm <= GAP_WEIGHT * gap) break;
      const side = placement.split("-")[0];
      const { x, y, middlewareData } = await computePosition(reference, bubble, {
        strategy: "fixed",
        placement,
        middleware: [
          offset(gap),
          size({
            padding: 4,
            apply: ({ availableWidth }) =>
              narrow(side === "left" || side === "right" ? availableWidth : innerWidth),
          }),
          shift({ crossAxis: true, padding: 4 }),
          arrow({ element: tail, padding: 14 }),
        ],
      });
      const rect = { x, y, width: bubble.offsetWidth, height: bubble.offsetHeight };
      const harm = spared.reduce(
        (sum, it) => sum + it.weight * overlap(rect, it),
        GAP_WEIGHT * gap,
      );
      const facing = !overlap(rect, subject) && {
        side,
        tail: middlewareData.arrow?.x ?? middlewareData.arrow?.y,
      };
      if (harm < best.harm) best = { ...rect, harm, ...facing };
    }
  }
  narrow(best.width);
  return best;
}
