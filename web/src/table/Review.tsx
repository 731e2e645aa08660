export function Review(
  _: Record<string, unknown> & { onJump(ply: number, seat?: number, hint?: string): void },
) {
  return null;
}
