import { useSyncExternalStore } from 'react';
import { fromNow, dateTimeOf } from './format';

const TICK_MS = 10_000;

function onTick(notify: () => void) {
  const timer = setInterval(notify, TICK_MS);
  return () => clearInterval(timer);
}

export const useNow = (): number =>
  useSyncExternalStore(onTick, () => Math.ceil(Date.now() / TICK_MS) * TICK_MS);

export function Time({ at, otherwise = '–' }: { at: string | null | undefined; otherwise?: string }) {
  const now = useNow();
  if (!at) return <span className="muted">{otherwise}</span>;
  return (
    <time dateTime={at} title={dateTimeOf(at)}>
      {fromNow(at, now)}
    </time>
  );
}
