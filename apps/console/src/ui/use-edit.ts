import { hashKey } from '@tanstack/react-query';
import { useRef, useState } from 'react';

/** What differs from `before`. Null and a missing value are the same, and what is undefined was not entered. */
export function changesOf<Entered extends object>(before: object, entered: Entered): Partial<Entered> {
  const had = new Map<string, unknown>(Object.entries(before));
  const changed = Object.entries(entered).filter(
    ([name, value]) => value !== undefined && hashKey([value]) !== hashKey([had.get(name) ?? null]),
  );
  return Object.fromEntries(changed) as Partial<Entered>;
}

/**
 * Holds a thing as it was when its form opened, so that a refresh changes nothing under the person's hands.
 * Only what they changed is sent, which leaves alone whatever somebody else has set since.
 */
export function useEdit<Shown extends object>(current: Shown) {
  const [shown] = useState(current);
  const saved = useRef<object>(shown);

  async function save<Entered extends object>(
    entered: Entered,
    send: (changes: Partial<Entered>) => Promise<unknown>,
  ) {
    const changes = changesOf(saved.current, entered);
    await send(changes);
    saved.current = { ...saved.current, ...changes };
  }
  return { shown, save };
}
