import type { WaitingFor } from '@sortie/contracts';
import { Link } from 'react-router';
import { forPeople } from '../api/explain';
import { Callout } from '../ui/callout';

interface Remedy {
  /** The obstacle is temporary, so the scan can be queued until it is gone. */
  canWait?: true;
  link?: { label: string; to: (targetId: string) => string };
}

const rules = { label: 'Edit the rules', to: (targetId: string) => `/targets/${targetId}/rules` };
const licence = { label: 'See the licence', to: () => '/settings/account' };

const REMEDIES: Partial<Record<string, Remedy>> = {
  no_runner: {
    canWait: true,
    link: { label: 'Enrol a runner', to: (targetId) => `/start?target=${targetId}` },
  },
  no_capacity: { canWait: true, link: { label: 'See the live scans', to: () => '/scans?status=live' } },
  outside_testing_window: { canWait: true, link: rules },
  authorization_expired: { link: rules },
  license_inactive: { link: licence },
  visibility_not_allowed: { link: licence },
  insufficient_credits: { link: licence },
};

interface Blocker {
  code: string;
  message: string;
}

export const canWaitOut = ({ code }: Blocker): boolean => REMEDIES[code]?.canWait === true;

interface Props {
  blocker: Blocker;
  targetId: string;
  /** The scan exists already, so only the first sentence shows: the rest is advice on creating it. */
  isWaiting?: boolean;
}

/** Why a scan cannot start, and the way to the page that can change that. */
export function BlockerNotice({ blocker, targetId, isWaiting }: Props) {
  const link = REMEDIES[blocker.code]?.link;
  const to = link?.to(targetId);
  const message = forPeople(blocker.message);
  return (
    <Callout
      tone={canWaitOut(blocker) ? 'warn' : 'bad'}
      action={
        to &&
        !to.startsWith(`${location.pathname}?`) && (
          <Link className="button" to={to}>
            {link?.label}
          </Link>
        )
      }
    >
      {isWaiting ? message.replace(/\. .*/, '.') : message}
    </Callout>
  );
}

export const WaitingItsTurn = ({ waitingFor: { scanId, message } }: { waitingFor: WaitingFor }) => (
  <Callout
    action={
      <Link className="button" to={`/scans/${scanId}`}>
        See that scan
      </Link>
    }
  >
    {message}
  </Callout>
);
