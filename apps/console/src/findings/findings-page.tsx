import { useTarget } from '../targets/use-targets.js';
import { Page } from '../ui/page.js';
import { TriageView } from './triage-view.js';

export const FindingsPage = () => (
  <Page title="Triage">
    <TriageView />
  </Page>
);

export const TargetFindingsTab = () => <TriageView target={useTarget()} />;
