/** The least round number at or above `value` whose half is whole too, for the top of an axis. */
export function roundTop(value: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  const tops = [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10].map((step) => Math.round(step * magnitude));
  return tops.find((top) => top >= value && top % 2 === 0) ?? 10 * magnitude;
}
