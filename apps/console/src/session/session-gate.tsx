import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { api } from '../api/client.js';
import { useApi } from '../api/use-api.js';
import { Failure, Loading } from '../ui/states.js';
import { SignInLayout } from './sign-in-layout.js';
import { RedeemLink } from './redeem-link.js';
import { SessionContext } from './session.js';
import { SignInForm } from './sign-in-form.js';
import { csrfToken } from './stored-token.js';

/** The form shows at whatever URL was asked for, so that signing in leads straight there. */
export function SessionGate({ children }: { children: ReactNode }) {
  const { pathname, hash } = useLocation();
  const isSignInPage = pathname === '/sign-in';

  if (isSignInPage && hash) return <RedeemLink key={hash} code={hash.slice(1)} />;
  if (!csrfToken) return <SignInForm />;
  return isSignInPage ? <Navigate to="/" replace /> : <SignedIn>{children}</SignedIn>;
}

function SignedIn({ children }: { children: ReactNode }) {
  const { data, error, refetch } = useApi(api.sessions.get, {});
  if (data) return <SessionContext value={data.session}>{children}</SessionContext>;
  return (
    <SignInLayout title="Sortie">
      {error ? <Failure error={error} retry={refetch} /> : <Loading />}
    </SignInLayout>
  );
}
