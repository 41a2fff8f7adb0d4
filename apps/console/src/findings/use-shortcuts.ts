import { useEffect, useEffectEvent } from 'react';

const OFF_KEY = 'sortie.shortcutsOff';

/** Speech input types letters too, so people can turn single keys off. */
export const areShortcutsOn = (): boolean => localStorage.getItem(OFF_KEY) === null;
export const turnShortcuts = (on: boolean): void =>
  on ? localStorage.removeItem(OFF_KEY) : localStorage.setItem(OFF_KEY, '');

/** Holding any other key down would change one finding after another. */
const REPEATABLE_KEYS = ['j', 'k'];

function isForSomethingElse({ key, repeat, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (
    ctrlKey ||
    metaKey ||
    altKey ||
    (repeat && !REPEATABLE_KEYS.includes(key)) ||
    (target instanceof Element && target.matches('input:not([type=checkbox]), textarea, select')) ||
    (key === 'Enter' && target instanceof Element && target.matches('a, button, summary')) ||
    document.querySelector('dialog[open], :popover-open') !== null
  );
}

export function useShortcuts(actions: Partial<Record<string, () => void>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const act = actions[event.key];
    if (!act || !areShortcutsOn() || isForSomethingElse(event)) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
