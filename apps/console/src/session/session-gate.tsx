import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { api } from '../api/client';
import { useApi } from '../api/use-api';
import { Failure, Loading } from '../ui/states';
import { SignInLayout } from './sign-in-layout';
import { RedeemLink } from './redeem-link';
import { SessionContext } from './session';
import { SignInForm } from './sign-in-form';
import { csrfToken } from './stored-token';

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
