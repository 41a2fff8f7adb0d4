import type { TargetDetail } from '@sortie/contracts';
import { useTarget } from '../targets/use-targets';
import { Page } from '../ui/page';
import { useUrlState } from '../ui/use-url-state';
import { PackagesView } from './packages-view';
import { TriageView } from './triage-view';

export const FindingsPage = () => (
  <Page title="Triage">
    <Findings />
  </Page>
);

export const TargetFindingsTab = () => <Findings target={useTarget()} />;

function Findings({ target }: { target?: TargetDetail }) {
  const isByPackage = useUrlState().query.get('view') === 'packages';
  return isByPackage ? <PackagesView target={target} /> : <TriageView target={target} />;
}
