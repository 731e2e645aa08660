/** How firmly a stick presses, in the words of its gauge. */
export function gripOf(pressure: number) {
  return pressure < 0.1 ? "none" : pressure < 0.5 ? "loose" : pressure < 1.6 ? "firm" : "hard";
}
