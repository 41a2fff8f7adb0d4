import './shell.css';
import { Outlet, useLocation } from 'react-router';
import { Toasts } from '../ui/toasts.js';
import { CrashGuard } from './crash-guard.js';
import { OutageNotice } from './outage-notice.js';
import { Sidebar } from './sidebar.js';

export function Shell() {
  const { pathname } = useLocation();
  return (
    <div className="shell">
      <a className="button skip" href="#main">
        Skip to the content
      </a>
      <Sidebar />
      <main id="main">
        <OutageNotice />
        <CrashGuard place={pathname}>
          <Outlet />
        </CrashGuard>
      </main>
      <Toasts />
    </div>
  );
}
