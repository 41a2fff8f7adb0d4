import { isDismissed, isOpen, type TargetFindingDetail, type UserStatus } from '@sortie/contracts';
import { isId, toPlainLine } from '@sortie/domain';
import { skipToken, useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { api } from '../api/client';
import { StartScanButton } from '../scans/start-scan';
import { useTargetNames } from '../targets/use-targets';
import { Callout } from '../ui/callout';
import { Facts } from '../ui/facts';
import { amount, dateTimeOf } from '../ui/format';
import { OutsideLink } from '../ui/scanned-text';
import { SeverityLabel } from '../ui/severity';
import { Pane } from '../ui/split';
import { Loaded } from '../ui/states';
import { Time } from '../ui/time';
import { FindingActions } from './finding-actions';
import { Due } from './findings-table';
import { History } from './history';
import { packageFacts } from './package-facts';
import { RecordRetestButton } from './record-retest';
import { riskFacts } from './risk';
import { StatusMenu } from './status-menu';
import { StatusLabel } from './statuses';
import { cvssOf, WriteUp } from './write-up';

/** A link may name a finding that is not in the list, whose target must then be looked up. */
export const useFinding = (id: string | undefined, knownTargetId: string | undefined) =>
  useQuery({
    // The target's id only routes the request, so it is left out of the cache key.
    queryKey: ['finding', id],
    queryFn: id
      ? async () => api.findings.get({ targetId: knownTargetId ?? (await targetIdOf(id)), id })
      : skipToken,
  });

async function targetIdOf(id: string): Promise<string> {
  const [finding] = isId(id) ? (await api.findings.list({ q: id, includeArchived: true })).findings : [];
  if (!finding) throw new Error('There is no such finding in this account.');
  return finding.lifecycle.targetId;
}

interface Props {
  query: ReturnType<typeof useFinding>;
  onSetStatus: (finding: TargetFindingDetail, status: UserStatus) => void;
  onClose: () => void;
}

export function FindingPane({ query, onSetStatus, onClose }: Props) {
  const finding = query.data?.finding;
  return (
    <Pane
      label="Finding"
      onClose={onClose}
      actions={finding && <Actions finding={finding} onSetStatus={onSetStatus} />}
    >
      <Loaded query={query}>{({ finding }) => <Detail finding={finding} />}</Loaded>
    </Pane>
  );
}

function Actions({ finding, onSetStatus }: Pick<Props, 'onSetStatus'> & { finding: TargetFindingDetail }) {
  const { id, userStatus, lifecycle } = finding;
  return (
    <>
      <StatusMenu
        text={<StatusLabel status={userStatus} lifecycle={lifecycle} />}
        onChoose={(status) => onSetStatus(finding, status)}
      />
      <StartScanButton
        targetId={lifecycle.targetId}
        retest={{ parentScanId: lifecycle.lastSeenScanId, findingIds: [id] }}
      />
      <FindingActions
        ids={[id]}
        dueAt={lifecycle.dueAt}
        canArchive={!isOpen(userStatus) && !lifecycle.isArchived}
        canRestore={lifecycle.isArchived}
      >
        <RecordRetestButton targetId={lifecycle.targetId} id={id} />
      </FindingActions>
    </>
  );
}

function Detail({ finding }: { finding: TargetFindingDetail }) {
  const { lifecycle, externalRefs } = finding;
  const nameOf = useTargetNames();

  return (
    <div className="stack">
      <h2>{toPlainLine(finding.title)}</h2>
      <Statuses finding={finding} />
      <Facts
        facts={{
          Severity: <SeverityLabel severity={finding.severity} />,
          Target: <Link to={`/targets/${lifecycle.targetId}`}>{nameOf(lifecycle.targetId)}</Link>,
          ...packageFacts(finding),
          ...riskFacts(finding),
          Weakness: finding.cwe,
          CVSS: cvssOf(finding),
          Due: isOpen(finding.userStatus) && lifecycle.dueAt && <Due finding={finding} />,
          'Accepted until': lifecycle.acceptedUntil && dateTimeOf(lifecycle.acceptedUntil),
          Seen: (
            <>
              In {amount(lifecycle.appearanceCount, 'scan')}, last{' '}
              <Link to={`/scans/${lifecycle.lastSeenScanId}`}>
                <Time at={lifecycle.lastSeenAt} />
              </Link>
            </>
          ),
          Archived: lifecycle.archivedAt && <Time at={lifecycle.archivedAt} />,
          Tickets: externalRefs.length > 0 && (
            <span className="row">
              {externalRefs.map(({ integrationId, key, url }) => (
                <span key={integrationId}>
                  <OutsideLink url={url}>{key}</OutsideLink>
                </span>
              ))}
            </span>
          ),
        }}
      />
      <WriteUp finding={finding} />
      <History finding={finding} />
    </div>
  );
}

/** What the scans have shown, where that says more than the status does. */
function Statuses({ finding: { userStatus, lifecycle } }: { finding: TargetFindingDetail }) {
  if (lifecycle.needsReview)
    return (
      <Callout tone="warn">
        {isDismissed(userStatus)
          ? 'It has got worse since it was dismissed, or only its order matched it to a result, as its history would say.'
          : 'Only its order matched it to a result, so its status and history may be another’s.'}{' '}
        Set a status again to confirm.
      </Callout>
    );
  if (lifecycle.presence === 'verified_fixed') {
    return (
      <Callout tone="good">
        A scan looked again <Time at={lifecycle.verifiedAt} />, and did not find it.
      </Callout>
    );
  }
  if (lifecycle.manualRetest) {
    const { by, at } = lifecycle.manualRetest;
    return (
      <Callout>
        Retested by {by} <Time at={at} />, who found it fixed. That is a person’s word: no scan has verified
        it.
      </Callout>
    );
  }
  if (userStatus === 'fixed') return <Callout>It is marked fixed, but no scan has proved that.</Callout>;
  if (lifecycle.presence === 'not_retested')
    return <Callout>The latest scan did not test this again, so it may still be there.</Callout>;
  return null;
}
