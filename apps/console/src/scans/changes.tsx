import { type ChangedFinding, consolePaths, type Scan, type ScanChanges } from '@sortie/contracts';
import { numeral, toPlainLine } from '@sortie/domain';
import { isRefusal } from '@sortie/sdk';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../api/client';
import { POLL } from '../api/query-client';
import { useApi } from '../api/use-api';
import { FindingCell, SEVERITY_COLUMN } from '../findings/finding-cell';
import { locationOf } from '../findings/location';
import { StatusLabel } from '../findings/statuses';
import { Button } from '../ui/button';
import { Card, Figure, Figures } from '../ui/card';
import { Loaded, Loading } from '../ui/states';
import { Table } from '../ui/table';
import { Tag, type Tone } from '../ui/tag';

type Change = keyof ScanChanges['counts'];

const CHANGES: { change: Change; label: string; tone?: Tone }[] = [
  { change: 'new', label: 'New', tone: 'bad' },
  { change: 'regressed', label: 'Back again', tone: 'bad' },
  { change: 'verifiedFixed', label: 'Verified fixed', tone: 'good' },
  { change: 'notRetested', label: 'Not retested', tone: 'warn' },
  { change: 'stillPresent', label: 'Still present' },
];

const LIMITS = { first: 20, more: 500 };

export function Changes({ scan }: { scan: Scan }) {
  const [limit, setLimit] = useState(LIMITS.first);
  const query = useApi(
    api.findings.listChanges,
    { scanId: scan.id, limit },
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) => isRefusal(state.error, 'scan_not_ended') && POLL.live,
    },
  );
  // A cancelled scan settles only once its runner has uploaded what it had.
  if (isRefusal(query.error, 'scan_not_ended')) return <Loading />;

  return (
    <Loaded query={query}>
      {({ counts, ...lists }) => (
        <>
          <Figures>
            {CHANGES.map(({ change, label, tone }) => (
              <Figure
                key={change}
                label={label}
                value={numeral(counts[change])}
                tone={counts[change] > 0 && tone}
              />
            ))}
          </Figures>
          {CHANGES.filter(({ change }) => counts[change] > 0).map(({ change, label }) => (
            <Card
              key={change}
              title={label}
              isFlush
              actions={
                counts[change] > lists[change].length && (
                  <>
                    <span className="muted">
                      The worst {lists[change].length} of {numeral(counts[change])}
                    </span>
                    {limit < LIMITS.more && <Button onClick={() => setLimit(LIMITS.more)}>Show more</Button>}
                  </>
                )
              }
            >
              <ChangedTable label={label} findings={lists[change]} targetId={scan.targetId} />
            </Card>
          ))}
        </>
      )}
    </Loaded>
  );
}

const ChangedTable = ({
  label,
  findings,
  targetId,
}: {
  label: string;
  findings: ChangedFinding[];
  targetId: string;
}) => (
  <Table
    label={label}
    rows={findings}
    keyOf={({ id, scanFindingId }) => `${id ?? ''}/${scanFindingId ?? ''}`}
    columns={[
      SEVERITY_COLUMN,
      {
        title: 'Finding',
        cell: (finding) => (
          <>
            <FindingCell
              title={finding.title}
              to={finding.id ? consolePaths.finding(targetId, finding.id) : undefined}
              below={locationOf(finding.affectedUrl, finding)}
            />
            {finding.reason && <p className="wraps below muted">{toPlainLine(finding.reason.message)}</p>}
          </>
        ),
      },
      {
        title: 'Status now',
        width: 112,
        from: 'medium',
        cell: ({ userStatus, needsReview }) =>
          needsReview ? <Tag tone="warn">Needs review</Tag> : <StatusLabel status={userStatus} />,
      },
    ]}
  />
);
