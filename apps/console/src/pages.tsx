import { Navigate, Route, Routes } from 'react-router';
import { CompliancePage } from './compliance/compliance-page';
import { FrameworkPage } from './compliance/framework-page';
import { PostureTab } from './compliance/posture-tab';
import { FindingsPage, TargetFindingsTab } from './findings/findings-page';
import { FirstRunPage } from './first-run/first-run-page';
import { ImportTab } from './imports/import-tab';
import { IntegrationPage } from './integrations/integration-page';
import { IntegrationsTab } from './integrations/integrations-tab';
import { OverviewPage } from './overview/overview-page';
import { ReportTab } from './reports/report-tab';
import { RulesTab } from './rules/rules-tab';
import { RunnersTab } from './runners/runners-tab';
import { ChangesTab } from './scans/changes';
import { MessagesTab } from './scans/messages-tab';
import { RoutesTab } from './scans/routes-tab';
import { ScanFindingsTab } from './scans/scan-findings-tab';
import { ScanPage } from './scans/scan-page';
import { ScansPage, TargetScansTab } from './scans/scans-page';
import { SchedulesTab } from './schedules/schedules-tab';
import { Needs } from './session/session-gate';
import { AccountTab } from './settings/account-tab';
import { AuditLogTab } from './settings/audit-log-tab';
import { KeysTab } from './settings/keys-tab';
import { SettingsPage } from './settings/settings-page';
import { NotFoundPage } from './shell/not-found-page';
import { Shell } from './shell/shell';
import { TargetPage } from './targets/target-page';
import { TargetsPage } from './targets/targets-page';

/** The gateway serves the console only under `CONSOLE_SECTIONS`, so a new first segment goes there too. */
export const Pages = () => (
  <Routes>
    <Route element={<Shell />}>
      <Route index element={<OverviewPage />} />
      <Route path="start" element={<FirstRunPage />} />
      <Route path="findings" element={<FindingsPage />} />
      <Route path="targets" element={<TargetsPage />} />
      <Route path="targets/:id" element={<TargetPage />}>
        <Route index element={<TargetFindingsTab />} />
        <Route path="scans" element={<TargetScansTab />} />
        <Route path="schedules" element={<SchedulesTab />} />
        <Route path="rules" element={<RulesTab />} />
        <Route path="report" element={<ReportTab />} />
        <Route path="compliance" element={<PostureTab />} />
        <Route path="compliance/:frameworkId" element={<FrameworkPage />} />
        <Route element={<Needs scope="scan" />}>
          <Route path="import" element={<ImportTab />} />
        </Route>
      </Route>
      <Route path="scans" element={<ScansPage />} />
      <Route path="scans/:id" element={<ScanPage />}>
        <Route index element={<ScanFindingsTab />} />
        <Route path="changes" element={<ChangesTab />} />
        <Route path="routes" element={<RoutesTab />} />
        <Route path="messages" element={<MessagesTab />} />
      </Route>
      <Route path="compliance" element={<CompliancePage />} />
      <Route path="settings" element={<SettingsPage />}>
        <Route index element={<Navigate to="runners" replace />} />
        <Route path="runners" element={<RunnersTab />} />
        <Route path="integrations" element={<IntegrationsTab />} />
        <Route path="integrations/:id" element={<IntegrationPage />} />
        <Route element={<Needs scope="manage" />}>
          <Route path="keys" element={<KeysTab />} />
          <Route path="audit-log" element={<AuditLogTab />} />
        </Route>
        <Route path="account" element={<AccountTab />} />
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Route>
  </Routes>
);
