import type { JobEvent } from '@sortie/contracts';

/**
 * An engine that was given a login is taken to have used it, unless it says otherwise. Were its findings taken for
 * anonymous, an anonymous scan could close them.
 */
export function stampLogin(event: JobEvent, label: string | undefined): JobEvent {
  if (label === undefined) return event;
  if (event.type === 'finding') return { ...event, login: event.login ?? label };
  const takesLogin = event.type === 'coverage' || event.type === 'app';
  return takesLogin && event.login === undefined ? { ...event, login: label } : event;
}
