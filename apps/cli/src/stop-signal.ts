const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs work that winds itself down when asked to stop. Further requests are ignored meanwhile, because
 * under npm one Ctrl-C arrives twice.
 */
export async function withStopSignal<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stopping = new AbortController();
  const stop = () => stopping.abort();

  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    return await work(stopping.signal);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
  }
}
