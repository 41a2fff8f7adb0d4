import { type ComplianceOverview, NOT_A_CERTIFICATION } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { ShieldCheck } from 'lucide-react';
import { Link } from 'react-router';
import { useTargetNames } from '../targets/use-targets';
import { Callout } from '../ui/callout';
import { Card, Figure, Figures } from '../ui/card';
import { Body, Page } from '../ui/page';
import { PAGE_SIZE, Pager } from '../ui/pager';
import { Empty, Loaded } from '../ui/states';
import { RowLink, Table } from '../ui/table';
import { Time } from '../ui/time';
import { useUrlState } from '../ui/use-url-state';
import { scoreColumns, ScoreFigures, SetAsideCallout } from './scores';
import { useOverview } from './use-overview';

export const CompliancePage = () => (
  <Page title="Compliance">
    <Body>
      <Loaded query={useOverview()}>
        {(overview) =>
          overview.targetCount === 0 ? (
            <Empty icon={ShieldCheck} title="Nothing has been assessed">
              Each completed scan is scored against the frameworks. <Link to="/start">Run a scan</Link>.
            </Empty>
          ) : (
            <Overview {...overview} />
          )
        }
      </Loaded>
    </Body>
  </Page>
);

function Overview({ overallScore, coverage, setAside, isCurrent, targets, frameworks }: ComplianceOverview) {
  const { page } = useUrlState();
  const nameOf = useTargetNames();
  const scored = targets.map((target) => ({ ...target, score: target.overallScore }));
  return (
    <>
      {!isCurrent && <Callout>Some targets are still being assessed, so these figures may change.</Callout>}
      <Figures>
        <ScoreFigures score={overallScore} coverage={coverage} />
        <Figure label="Targets" value={numeral(targets.length)} note="With a completed scan or import" />
      </Figures>
      <SetAsideCallout setAside={setAside} />
      <Card
        title="Targets"
        isFlush
        actions={<span className="muted">Open one for its history, controls, exports and badge</span>}
      >
        <Table
          label="Targets"
          rows={scored.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
          keyOf={({ targetId }) => targetId}
          columns={[
            ...scoreColumns<(typeof scored)[number]>('Target', ({ targetId }) => (
              <RowLink to={`/targets/${targetId}/compliance`}>{nameOf(targetId)}</RowLink>
            )),
            {
              title: 'Last tested',
              width: 208,
              from: 'roomy',
              isNumeric: true,
              cell: ({ lastTestedAt }) => <Time at={lastTestedAt} otherwise="Never" />,
            },
          ]}
        />
        {targets.length > PAGE_SIZE && (
          <Pager query={{ data: { total: targets.length }, isPlaceholderData: false }} />
        )}
      </Card>
      <Card title="Frameworks, across all targets" isFlush>
        <Table
          label="Frameworks"
          rows={frameworks}
          keyOf={({ frameworkId }) => frameworkId}
          columns={[
            ...scoreColumns<(typeof frameworks)[number]>('Framework', ({ name }) => name),
            {
              title: 'Failing controls',
              width: 102,
              from: 'roomy',
              isNumeric: true,
              cell: ({ failingControls, totalControls }) => `${failingControls} of ${totalControls}`,
            },
            {
              title: 'Critical gaps',
              width: 90,
              from: 'roomy',
              isNumeric: true,
              cell: ({ criticalGaps }) => criticalGaps,
            },
          ]}
        />
      </Card>
      <p className="muted">{NOT_A_CERTIFICATION}</p>
    </>
  );
}
