import { hasScope, type Scope, type Session } from '@sortie/contracts';
import { createContext, use } from 'react';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This needs a session.');
  return session;
}

/** Only to spare people a refusal: the server decides. */
export function useCan(scope: Scope = 'read'): boolean {
  return hasScope(use(SessionContext)?.apiKey.scopes ?? [], scope);
}
