import './toasts.css';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useSyncExternalStore } from 'react';

interface Options {
  isError?: boolean;
  undo?: () => void;
}
type Toast = Options & { id: number; message: string };

const SHOWN_MS = 7000;
const MAX_SHOWN = 3;

let toasts: Toast[] = [];
let lastId = 0;
const listeners = new Set<() => void>();

function show(next: Toast[]): void {
  toasts = next;
  for (const listener of listeners) listener();
}

const dismiss = (id: number): void => show(toasts.filter((other) => other.id !== id));

/** It takes the place of one that says the same. An error stays until it is dismissed. */
export function toast(message: string, options: Options = {}): void {
  const id = ++lastId;
  const all = [...toasts.filter((other) => other.message !== message), { id, message, ...options }];
  const crowdedOut = all.filter(({ isError }) => !isError).slice(0, -MAX_SHOWN);
  show(all.filter((each) => !crowdedOut.includes(each)));
  if (!options.isError) setTimeout(() => dismiss(id), SHOWN_MS);
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function Toasts() {
  const shown = useSyncExternalStore(subscribe, () => toasts);
  return (
    <section className="toasts" aria-label="Notices" aria-live="polite">
      {shown.map(({ id, message, isError, undo }) => (
        <div key={id} data-tone={isError ? 'bad' : 'good'}>
          {isError ? <CircleAlert className="toned" /> : <CircleCheck className="toned" />}
          <p>{message}</p>
          {undo && (
            <button
              className="button"
              onClick={() => {
                dismiss(id);
                undo();
              }}
            >
              Undo
            </button>
          )}
          <button className="button" data-look="quiet" aria-label="Dismiss" onClick={() => dismiss(id)}>
            <X />
          </button>
        </div>
      ))}
    </section>
  );
}
