const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Runs work that winds itself down when asked to stop. Further requests are ignored meanwhile, because
 * under npm one Ctrl-C arrives twice.
 */
export async function withStopSignal<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
  names = STOP_SIGNALS,
): Promise<Result> {
  const stopping = new AbortController();
  const stop = () => stopping.abort();

  for (const name of names) process.on(name, stop);
  try {
    return await work(stopping.signal);
  } finally {
    for (const name of names) process.off(name, stop);
  }
}
