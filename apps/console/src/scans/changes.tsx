import { type ChangedFinding, consolePaths, hasEnded, type Scan, type ScanChanges } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { isRefusal } from '@sortie/sdk';
import { keepPreviousData } from '@tanstack/react-query';
import { Hourglass } from 'lucide-react';
import { useState } from 'react';
import { api, POLL, useApi } from '../api/client';
import { findingColumns, statusColumn } from '../findings/finding-columns';
import { locationOf } from '../findings/location';
import { Button } from '../ui/button';
import { Card, Figure, Figures } from '../ui/card';
import { Body } from '../ui/page';
import { Empty, Loaded, Loading } from '../ui/states';
import { type Column, Table } from '../ui/table';
import type { Tone } from '../ui/tag';
import { useScan } from './use-scan';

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
              <Table
                label={label}
                rows={lists[change]}
                keyOf={keyOf}
                columns={changeColumns(scan.targetId)}
              />
            </Card>
          ))}
        </>
      )}
    </Loaded>
  );
}

const changeColumns = (targetId: string): Column<ChangedFinding>[] => [
  ...findingColumns((finding: ChangedFinding) => ({
    to: finding.id ? consolePaths.finding(targetId, finding.id) : undefined,
    below: locationOf(finding.affectedUrl, finding),
    note: finding.reason?.message,
  })),
  statusColumn('Status now'),
];

const keyOf = ({ id, scanFindingId }: ChangedFinding) => `${id ?? ''}/${scanFindingId ?? ''}`;

export function ChangesTab() {
  const { scan } = useScan();
  return (
    <Body>
      {hasEnded(scan.status) ? (
        <Changes scan={scan} />
      ) : (
        <Empty icon={Hourglass} title="The scan has not ended">
          Once it has, this shows what is new, what is back and what is fixed.
        </Empty>
      )}
    </Body>
  );
}
