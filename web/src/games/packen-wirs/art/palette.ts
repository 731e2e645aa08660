export const INK = "#3a2a22";
export const CREAM = "#fbf3df";
export const BRASS = "#e2b04a";
export const WOOD = "#a9713f";
export const DARK_WOOD = "#6d4426";
export const SKIN = "#f2c29b";

export const OVERALLS = { erna: "#c8372d", hannes: "#2a62a8", luggi: "#2f7d43" } as const;
export type Who = keyof typeof OVERALLS;

/** The outline that everything is drawn with. */
export const line = (width = 1.2) =>
  ({
    stroke: INK,
    "stroke-width": width,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  }) as const;
