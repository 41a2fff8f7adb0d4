/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** By the nearest rank, so it is always one of the samples. */
export function percentile(samples: number[], percent: number): number {
  const sample = samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
  if (sample === undefined) throw new Error('Nothing was measured.');
  return sample;
}

export const median = (samples: number[]): number => percentile(samples, 50);

/** One after another. */
export async function times<Result>(count: number, work: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < count) results.push(await work());
  return results;
}

/** The median of each measure, over rounds that take them all in turn, so that a slow minute slows them alike. */
export async function medianOfRounds<Name extends string>(
  count: number,
  round: () => Promise<Record<Name, number>>,
): Promise<Record<Name, number>> {
  const rounds = await times(count, round);
  const names = Object.keys(rounds[0] ?? {}) as Name[];
  const medians = names.map((name) => [name, median(rounds.map((measures) => measures[name]))]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
