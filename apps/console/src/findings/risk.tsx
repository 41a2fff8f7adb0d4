import type { Risk } from '@sortie/contracts';
import { asPercent, describeEpss, describeKev } from '@sortie/domain';
import { Check } from '../ui/fields';
import { type Column, TwoLines } from '../ui/table';
import { Tag } from '../ui/tag';
import { useUrlState } from '../ui/use-url-state';

/** What the advisory feeds say of a finding, for `Facts`. */
export const riskFacts = (finding: Risk) => ({
  'Known exploited': describeKev(finding),
  EPSS: describeEpss(finding),
});

/** Only for a list of which the feeds say something. */
export const riskColumn = (findings: Risk[]): Column<Risk> | false =>
  findings.some(({ knownExploited, epss }) => knownExploited || epss) && {
    title: 'Risk',
    width: 112,
    cell: (finding) => <RiskCell finding={finding} />,
  };

function RiskCell({ finding }: { finding: Risk }) {
  const { knownExploited, epss } = finding;
  const score = epss && <span title={describeEpss(finding) ?? undefined}>EPSS {asPercent(epss.score)}</span>;
  return <TwoLines below={score}>{knownExploited && <Tag tone="bad">Known exploited</Tag>}</TwoLines>;
}

/** The order in the URL. It is no filter: a reset keeps it, and an export does not take it. */
export const useSort = () => (useUrlState().query.get('sort') === 'risk' ? ('risk' as const) : undefined);

export function SortByRisk() {
  const { change } = useUrlState();
  const sort = useSort();
  return (
    <Check
      checked={sort === 'risk'}
      onChange={() => change({ sort: !sort && 'risk', page: undefined }, { replace: true })}
    >
      Sort by risk
    </Check>
  );
}
