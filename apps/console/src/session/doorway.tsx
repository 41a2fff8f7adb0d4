import './doorway.css';
import type { ReactNode } from 'react';
import logo from '../shell/logo.svg';

export const Doorway = ({ title, children }: { title: string; children: ReactNode }) => (
  <main className="doorway">
    <img src={logo} alt="" width={40} height={40} />
    <h1>{title}</h1>
    {children}
  </main>
);
