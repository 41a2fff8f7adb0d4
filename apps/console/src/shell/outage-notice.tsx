import { isTransient } from '@sortie/sdk';
import { notifyManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { explain } from '../api/explain';
import { queryClient, refreshAll } from '../api/query-client';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';

const cache = queryClient.getQueryCache();
const subscribe = (notify: () => void) => cache.subscribe(notifyManager.batchCalls(notify));

/** Why something on screen could not be refreshed. What never loaded says so in its own place. */
function currentOutage(): string | undefined {
  const stale = cache
    .findAll({ type: 'active' })
    .find(({ state }) => state.data !== undefined && isTransient(state.error));
  return stale && explain(stale.state.error);
}

export function OutageNotice() {
  const outage = useSyncExternalStore(subscribe, currentOutage);
  if (outage === undefined) return null;
  return (
    <Callout tone="warn" action={<Button onClick={refreshAll}>Try again</Button>}>
      What you see may be out of date. {outage}
    </Callout>
  );
}
