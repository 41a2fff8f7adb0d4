import './sign-in-layout.css';
import type { ReactNode } from 'react';
import logo from '../shell/logo.svg';

export const SignInLayout = ({ title, children }: { title: string; children: ReactNode }) => (
  <main className="sign-in-layout">
    <img src={logo} alt="" width={40} height={40} />
    <h1>{title}</h1>
    {children}
  </main>
);
