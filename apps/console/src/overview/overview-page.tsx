import { totalOf } from '@sortie/domain';
import { keepPreviousData } from '@tanstack/react-query';
import { Navigate } from 'react-router';
import { api, useApi } from '../api/client';
import { PeriodSelect, usePeriod } from '../charts/period';
import { SeverityChart } from '../charts/severity-chart';
import { notFullyTested, WhyNotFullyTested } from '../targets/last-scan';
import { useTargets } from '../targets/use-targets';
import { Callout } from '../ui/callout';
import { Card } from '../ui/card';
import { Body, Page } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { Headlines } from './headlines';
import { OverdueCard, RunnersCard, ScansCard, WorstTargetsCard } from './list-cards';

/** Each card loads by itself, so a service that is down takes only its own card with it. */
export function OverviewPage() {
  const summary = useApi(api.findings.summary, { days: usePeriod() }, { placeholderData: keepPreviousData });
  const targets = useApi(api.targets.list, { limit: 1 });
  const all = useTargets().data;
  if (targets.data?.total === 0 && !targets.isFetching) return <Navigate to="/start" replace />;

  return (
    <Page title="Overview">
      <Body>
        {notFullyTested(all).length > 0 && (
          <Callout tone="warn">
            <WhyNotFullyTested targets={all} />
          </Callout>
        )}
        <Headlines summary={summary.data} />
        <Card title="Open findings by severity" actions={<PeriodSelect />}>
          <Loaded query={summary}>
            {({ history }) =>
              history.some(({ open }) => totalOf(open) > 0) ? (
                <SeverityChart days={history} />
              ) : (
                <Empty title="Nothing was open in this period">Findings arrive with scans and imports.</Empty>
              )
            }
          </Loaded>
        </Card>
        <div className="columns">
          <OverdueCard />
          <ScansCard />
          <WorstTargetsCard summary={summary} />
          <RunnersCard />
        </div>
      </Body>
    </Page>
  );
}
