import { type FrameworkPosture, NOT_A_CERTIFICATION, type Posture } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { isRefusal } from '@sortie/sdk';
import { keepPreviousData } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { api, useApi } from '../api/client';
import { PeriodSelect, usePeriod } from '../charts/period';
import { PostureChart } from '../charts/posture-chart';
import { useCompletedScans } from '../scans/use-scans';
import { useTarget } from '../targets/use-targets';
import { Card, Figure, Figures } from '../ui/card';
import { amount } from '../ui/format';
import { Body } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { RowLink, Table } from '../ui/table';
import { Time } from '../ui/time';
import { BadgeCard } from './badge-card';
import { ComplianceExportMenu } from './export-menu';
import { PostureLabel, scoreColumns, ScoreFigures, SetAsideCallout } from './scores';

export function PostureTab() {
  const targetId = useTarget().id;
  const scans = useCompletedScans(targetId);
  const isUnscanned = scans.data?.total === 0;
  const query = useApi(
    api.compliance.getPosture,
    { targetId },
    { enabled: !scans.isPending && !isUnscanned },
  );
  return (
    <Body>
      {isUnscanned || isRefusal(query.error, 'no_posture') ? (
        <Empty icon={ShieldCheck} title="Not assessed yet">
          The first scan or import to complete gives this target a score in each framework.
        </Empty>
      ) : (
        <Loaded query={query}>{(posture) => <PostureView posture={posture} />}</Loaded>
      )}
    </Body>
  );
}

function PostureView({ posture }: { posture: Posture }) {
  const { targetId, overallScore, coverage, setAside, frameworks } = posture;
  return (
    <>
      <Figures>
        <ScoreFigures score={overallScore} coverage={coverage} />
        <Figure
          label="Last tested"
          value={<Time at={posture.lastTestedAt} otherwise="Never" />}
          note="Evidence counts for 90 days"
        />
        <Figure
          label="Compliant in"
          value={numeral(frameworks.filter(({ status }) => status === 'compliant').length)}
          note={`Of ${amount(frameworks.length, 'framework')}`}
        />
      </Figures>
      <SetAsideCallout setAside={setAside} />
      <HistoryCard targetId={targetId} />
      <Card title="Frameworks" isFlush actions={<ComplianceExportMenu />}>
        <Table
          label="Frameworks"
          rows={frameworks}
          keyOf={({ frameworkId }) => frameworkId}
          columns={[
            ...scoreColumns<FrameworkPosture>('Framework', ({ frameworkId, name }) => (
              <RowLink to={frameworkId}>{name}</RowLink>
            )),
            {
              title: 'Failing',
              width: 56,
              from: 'wide',
              isNumeric: true,
              cell: ({ controls }) => controls.failing,
            },
            {
              title: 'Status',
              width: 140,
              from: 'roomy',
              cell: ({ status, isTested, heldBackBy }) => (
                <span title={heldBackBy.map(({ message }) => message).join(' ')}>
                  <PostureLabel status={status} isTested={isTested} />
                </span>
              ),
            },
          ]}
        />
      </Card>
      <BadgeCard posture={posture} />
      <p className="muted">{NOT_A_CERTIFICATION}</p>
    </>
  );
}

function HistoryCard({ targetId }: { targetId: string }) {
  const query = useApi(
    api.compliance.getHistory,
    { targetId, days: usePeriod() },
    { placeholderData: keepPreviousData },
  );
  return (
    <Card title="History" actions={<PeriodSelect />}>
      <Loaded query={query}>
        {({ snapshots, period }) =>
          snapshots.length > 0 ? (
            <PostureChart points={snapshots} period={period} />
          ) : (
            <Empty title="No scan completed in this period" />
          )
        }
      </Loaded>
    </Card>
  );
}
