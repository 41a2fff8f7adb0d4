import { isRefusal, isTransient } from '@sortie/sdk';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { csrfToken, forgetSession } from '../session/stored-token';
import { POLL } from './client';

const MAX_RETRIES = 2;

function leaveIfSignedOut(error: Error): void {
  if (isRefusal(error, 'unauthorized') && csrfToken) forgetSession('ended');
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: leaveIfSignedOut }),
  mutationCache: new MutationCache({ onError: leaveIfSignedOut }),
  defaultOptions: {
    // The server may be on this machine, and so within reach when the browser thinks that it is offline.
    queries: {
      networkMode: 'always',
      staleTime: POLL.live,
      refetchInterval: POLL.calm,
      retry: (failures, error) => isTransient(error) && failures < MAX_RETRIES,
    },
    mutations: { networkMode: 'always' },
  },
});

/** One change can show in many places, and only what is on screen is fetched again. */
export const refreshAll = (): void => void queryClient.invalidateQueries();
