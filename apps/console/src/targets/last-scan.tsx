import { INCOMPLETE_LABELS, INCOMPLETE_PHRASES, type Target } from '@sortie/contracts';
import { Fragment } from 'react';
import { Link } from 'react-router';
import { amount } from '../ui/format';
import { nameOf } from './use-targets';

// A lack of findings is good news only of a target whose last scan ran in full.

const MAX_NAMED = 5;

/** What a list shows for a target that has no open finding. */
export function inPlaceOfFindings({ kind, lastScan }: Target): string {
  if (!lastScan) return kind === 'web' ? 'Not scanned' : 'Nothing imported';
  return lastScan.incomplete ? INCOMPLETE_LABELS[lastScan.incomplete] : 'None';
}

/** Those in use whose last scan left them untested, in whole or in part. */
export const notFullyTested = (targets: Target[] = []) =>
  targets.flatMap(({ archived, lastScan, ...target }) =>
    !archived && lastScan?.incomplete
      ? [{ name: nameOf(target), scanId: lastScan.id, reason: lastScan.incomplete }]
      : [],
  );

export function WhyNotFullyTested({ targets }: { targets: Target[] | undefined }) {
  const untested = notFullyTested(targets);
  return (
    <>
      Findings may be missing.
      {untested.slice(0, MAX_NAMED).map(({ name, scanId, reason }) => (
        <Fragment key={scanId}>
          {' '}
          The <Link to={`/scans/${scanId}`}>last scan of {name}</Link> {INCOMPLETE_PHRASES[reason]}.
        </Fragment>
      ))}
      {untested.length > MAX_NAMED && (
        <>
          {' '}
          <Link to="/targets">{amount(untested.length, 'target')} in all</Link> are not fully tested.
        </>
      )}
    </>
  );
}
