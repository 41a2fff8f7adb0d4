import { numeral } from '@sortie/domain';
import { Bug, Crosshair, LayoutDashboard, Radar, Rocket, Settings, ShieldCheck } from 'lucide-react';
import { Link, NavLink } from 'react-router';
import { useLiveScans, useRefreshWhenScansEnd } from '../scans/use-scans';
import { Status } from '../ui/tag';
import { AccountMenu } from './account-menu';
import logo from './logo.svg';

const SECTIONS = [
  { to: '/', label: 'Overview', icon: LayoutDashboard },
  { to: '/findings', label: 'Triage', icon: Bug },
  { to: '/targets', label: 'Targets', icon: Crosshair },
  { to: '/scans', label: 'Scans', icon: Radar },
  { to: '/compliance', label: 'Compliance', icon: ShieldCheck },
  { to: '/settings', label: 'Settings', icon: Settings },
  { to: '/start', label: 'Get started', icon: Rocket },
];

export function Sidebar() {
  const liveCount = useLiveScans().data?.total ?? 0;
  useRefreshWhenScansEnd();

  return (
    <header className="sidebar">
      <Link className="brand" to="/">
        <img src={logo} alt="" width={22} height={22} />
        Sortie
      </Link>
      <nav aria-label="Main">
        {SECTIONS.map(({ to, label, icon: Icon }) => (
          <NavLink key={to} to={to}>
            <Icon />
            <span className="label">{label}</span>
            {to === '/scans' && liveCount > 0 && (
              <Status tone="accent" isLive>
                {numeral(liveCount)} <span className="unseen">live</span>
              </Status>
            )}
          </NavLink>
        ))}
      </nav>
      <AccountMenu />
    </header>
  );
}
