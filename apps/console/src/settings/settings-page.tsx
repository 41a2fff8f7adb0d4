import { Outlet } from 'react-router';
import { Page } from '../ui/page';

const TABS = [
  { to: '/settings/runners', label: 'Runners' },
  { to: '/settings/integrations', label: 'Integrations' },
  { to: '/settings/keys', label: 'API keys' },
  { to: '/settings/audit-log', label: 'Audit log' },
  { to: '/settings/account', label: 'Account' },
];

export const SettingsPage = () => (
  <Page title="Settings" tabs={TABS}>
    <Outlet />
  </Page>
);
