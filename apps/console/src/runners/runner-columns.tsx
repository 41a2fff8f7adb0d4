import type { Runner } from '@sortie/contracts';
import { api, useApi } from '../api/client';
import { dateTimeOf, inWords } from '../ui/format';
import { type Column, TwoLines } from '../ui/table';
import { Status, type Tone } from '../ui/tag';
import { Time } from '../ui/time';

const POLL_MS = 5000;
const TONES: Record<Runner['status'], Tone> = {
  online: 'good',
  offline: 'bad',
  draining: 'warn',
  revoked: 'neutral',
};

export const useRunners = (refetchInterval = POLL_MS) => useApi(api.runners.list, {}, { refetchInterval });

export const RUNNER_COLUMNS: Column<Runner>[] = [
  {
    title: 'Runner',
    cell: ({ name, network, tokenExpiresAt }) => (
      <TwoLines
        below={`Network ${network}${tokenExpiresAt ? ` · token valid until ${dateTimeOf(tokenExpiresAt)}` : ''}`}
      >
        {name}
      </TwoLines>
    ),
  },
  {
    title: 'Status',
    width: 76,
    cell: ({ status }) => <Status tone={TONES[status]}>{inWords(status)}</Status>,
  },
  {
    title: 'Scans',
    width: 56,
    cell: ({ currentJobs, configuredConcurrency }) => `${currentJobs} of ${configuredConcurrency}`,
  },
  {
    title: 'Last heard',
    width: 104,
    from: 'medium',
    isMuted: true,
    cell: ({ lastHeartbeatAt }) => <Time at={lastHeartbeatAt} />,
  },
];
