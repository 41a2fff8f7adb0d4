import type { ParkedMessage, ServiceName } from '@sortie/contracts';
import type { Admin } from '../admin-api-command.js';

export interface Unavailable {
  service: ServiceName;
  error: string;
}

/** Every parked message, oldest first, and the services that could not be asked. */
export async function readParked(admin: Admin, service: ServiceName | undefined) {
  const messages: ParkedMessage[] = [];
  const unavailable = new Map<ServiceName, Unavailable>();
  let after: string | undefined;
  do {
    const page = await admin.listParked({ service, after });
    messages.push(...page.messages);
    for (const absent of page.unavailable) unavailable.set(absent.service, absent);
    after = page.next ?? undefined;
  } while (after);

  messages.sort((one, other) => one.parkedAt.localeCompare(other.parkedAt));
  return { messages, unavailable: [...unavailable.values()] };
}
