import { useTarget } from '../targets/use-targets';
import { Page } from '../ui/page';
import { TriageView } from './triage-view';

export const FindingsPage = () => (
  <Page title="Triage">
    <TriageView />
  </Page>
);

export const TargetFindingsTab = () => <TriageView target={useTarget()} />;
