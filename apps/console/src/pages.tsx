import { Navigate, Route, Routes } from 'react-router';
import { CompliancePage } from './compliance/compliance-page.js';
import { FrameworkPage } from './compliance/framework-page.js';
import { PostureTab } from './compliance/posture-tab.js';
import { FindingsPage, TargetFindingsTab } from './findings/findings-page.js';
import { FirstRunPage } from './first-run/first-run-page.js';
import { ImportTab } from './imports/import-tab.js';
import { IntegrationPage } from './integrations/integration-page.js';
import { IntegrationsTab } from './integrations/integrations-tab.js';
import { OverviewPage } from './overview/overview-page.js';
import { ReportTab } from './reports/report-tab.js';
import { RulesTab } from './rules/rules-tab.js';
import { RunnersTab } from './runners/runners-tab.js';
import { ChangesTab } from './scans/changes-tab.js';
import { MessagesTab } from './scans/messages-tab.js';
import { ScanFindingsTab } from './scans/scan-findings-tab.js';
import { ScanPage } from './scans/scan-page.js';
import { ScansPage, TargetScansTab } from './scans/scans-page.js';
import { SchedulesTab } from './schedules/schedules-tab.js';
import { Needs } from './session/needs.js';
import { AccountTab } from './settings/account-tab.js';
import { AuditLogTab } from './settings/audit-log-tab.js';
import { KeysTab } from './settings/keys-tab.js';
import { SettingsPage } from './settings/settings-page.js';
import { NotFoundPage } from './shell/not-found-page.js';
import { Shell } from './shell/shell.js';
import { TargetPage } from './targets/target-page.js';
import { TargetsPage } from './targets/targets-page.js';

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
        <Route
          path="import"
          element={
            <Needs scope="scan">
              <ImportTab />
            </Needs>
          }
        />
      </Route>
      <Route path="scans" element={<ScansPage />} />
      <Route path="scans/:id" element={<ScanPage />}>
        <Route index element={<ScanFindingsTab />} />
        <Route path="changes" element={<ChangesTab />} />
        <Route path="messages" element={<MessagesTab />} />
      </Route>
      <Route path="compliance" element={<CompliancePage />} />
      <Route path="settings" element={<SettingsPage />}>
        <Route index element={<Navigate to="runners" replace />} />
        <Route path="runners" element={<RunnersTab />} />
        <Route path="integrations" element={<IntegrationsTab />} />
        <Route path="integrations/:id" element={<IntegrationPage />} />
        <Route
          path="keys"
          element={
            <Needs scope="manage">
              <KeysTab />
            </Needs>
          }
        />
        <Route
          path="audit-log"
          element={
            <Needs scope="manage">
              <AuditLogTab />
            </Needs>
          }
        />
        <Route path="account" element={<AccountTab />} />
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Route>
  </Routes>
);
