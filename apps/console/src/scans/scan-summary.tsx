import { hasEnded, IMPORT_ENGINE, type ScanDetail, type ScanWarning } from '@sortie/contracts';
import { numeral, toPlainLine, totalOf } from '@sortie/domain';
import { Link } from 'react-router';
import { forPeople } from '../api/explain';
import { api, POLL, useApi } from '../api/client';
import { ConfirmApp } from '../findings/confirm-app';
import { Callout } from '../ui/callout';
import { Facts } from '../ui/facts';
import { amount, inWords } from '../ui/format';
import { Meter } from '../ui/meter';
import { Counts } from '../ui/severity';
import { Time } from '../ui/time';
import { BlockerNotice, WaitingItsTurn } from './blocker';
import { lengthOf, ranInFull, toneOfIncomplete } from './scan-labels';

export function ScanSummary({ scan, percent }: { scan: ScanDetail; percent: number }) {
  const { status, startedAt, context, runnerId, incomplete } = scan;
  const isWaiting = status === 'queued' || status === 'pending_runner';
  const isRun = scan.engine !== IMPORT_ENGINE;
  const runner = useApi(api.runners.get, { id: runnerId ?? '' }, { enabled: runnerId !== null }).data?.runner;

  return (
    <>
      <Facts
        isStrip
        facts={{
          [startedAt ? 'Started' : 'Created']: <Time at={startedAt ?? scan.createdAt} />,
          Took: lengthOf(scan),
          'Place in the queue': scan.queuePosition,
          'Should start': scan.estimatedStartAt &&
            Date.parse(scan.estimatedStartAt) > Date.parse(scan.updatedAt) && (
              <Time at={scan.estimatedStartAt} />
            ),
          Engine: isRun && `${scan.engine} · ${inWords(scan.config.modelPreset)}`,
          Runner: runner?.name,
          'URLs tested': isRun && urlsTestedOf(scan),
          Login: scan.login,
          Branch: context?.branch,
          Commit: context?.commit,
          Scanned: scan.preview && isRun && scan.scanUrl,
          'Retest of': scan.parentScanId && <Link to={`/scans/${scan.parentScanId}`}>An earlier scan</Link>,
          Found: hasEnded(status) && (
            <Counts counts={scan.findingsCount} none={ranInFull(scan) ? 'Nothing' : '–'} />
          ),
        }}
      />
      {!hasEnded(status) && !isWaiting && (
        <div role="progressbar" aria-label="Progress" aria-valuenow={Math.floor(percent)}>
          <Meter value={percent} />
        </div>
      )}
      {scan.waitingFor && <WaitingItsTurn waitingFor={scan.waitingFor} />}
      {status === 'queued' && <WhyWaiting targetId={scan.targetId} />}
      {status === 'stale' && (
        <Callout tone="warn">
          Its runner has stopped reporting. The scan goes on if the runner comes back in time.
        </Callout>
      )}
      {scan.error && <Callout tone="bad">{forPeople(toPlainLine(scan.error))}</Callout>}
      {incomplete && (
        <Callout tone={toneOfIncomplete(incomplete.reason)}>{toPlainLine(incomplete.message)}</Callout>
      )}
      {scan.isRetest && status === 'completed' && <RetestOutcome scanId={scan.id} />}
      {scan.preview && <Callout>A preview changes none of the target’s findings.</Callout>}
      <Warnings warnings={scan.warnings.filter(({ message }) => !incomplete?.message.includes(message))} />
      <ConfirmApp scan={scan} />
    </>
  );
}

/** An engine that is stopped, or reports no coverage, has tested more than it has told of. */
function urlsTestedOf({ status, urlsTested, findingsCount }: ScanDetail): string | false {
  if (status !== 'completed') return urlsTested > 0 && `At least ${numeral(urlsTested)}`;
  return (urlsTested > 0 || totalOf(findingsCount) === 0) && numeral(urlsTested);
}

function WhyWaiting({ targetId }: { targetId: string }) {
  const blocker = useApi(api.runners.readiness, { targetId }, { refetchInterval: POLL.live }).data?.blocker;
  return blocker && <BlockerNotice blocker={blocker} targetId={targetId} isWaiting />;
}

function RetestOutcome({ scanId }: { scanId: string }) {
  const counts = useApi(api.findings.listChanges, { scanId, limit: 0 }).data?.counts;
  if (!counts) return null;
  const outcomes = Object.entries({
    'verified fixed': counts.verifiedFixed,
    'still present': counts.stillPresent + counts.regressed,
    inconclusive: counts.notRetested,
    new: counts.new,
  }).filter(([, count]) => count > 0);
  const isAllFixed = outcomes.length === 1 && counts.verifiedFixed > 0;
  return (
    <Callout tone={isAllFixed ? 'good' : 'warn'}>
      Retested: {outcomes.map(([outcome, count]) => `${numeral(count)} ${outcome}`).join(', ') || 'nothing'}.
    </Callout>
  );
}

export function Warnings({ warnings }: { warnings: ScanWarning[] }) {
  const [first] = warnings;
  if (!first) return null;
  return (
    <Callout tone="warn">
      {warnings.length === 1 ? (
        toPlainLine(first.message)
      ) : (
        <details className="warnings">
          <summary>{amount(warnings.length, 'warning')}</summary>
          <ul tabIndex={0}>
            {warnings.map(({ message }, index) => (
              <li key={index}>{toPlainLine(message)}</li>
            ))}
          </ul>
        </details>
      )}
    </Callout>
  );
}
