import './shell.css';
import { useEffect } from 'react';
import { Outlet, useLocation } from 'react-router';
import { Toasts } from '../ui/toasts';
import { useUrlState } from '../ui/use-url-state';
import { CrashGuard } from './crash-guard';
import { OutageNotice } from './outage-notice';
import { Sidebar } from './sidebar';

export function Shell() {
  const { pathname } = useLocation();
  const { page } = useUrlState();
  // In a narrow window it is the whole page that scrolls.
  useEffect(() => {
    scrollTo(0, 0);
  }, [pathname, page]);

  return (
    <div className="shell">
      <a className="button skip" href="#main">
        Skip to the content
      </a>
      <Sidebar />
      <main id="main">
        <OutageNotice />
        <CrashGuard pathname={pathname}>
          <Outlet />
        </CrashGuard>
      </main>
      <Toasts />
    </div>
  );
}
