import type { Scope } from '@sortie/contracts';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation, useOutletContext } from 'react-router';
import { api, useApi } from '../api/client';
import { Empty, Failure, Loading } from '../ui/states';
import { RedeemLink } from './redeem-link';
import { SessionContext, useCan } from './session';
import { SignInForm } from './sign-in-form';
import { SignInLayout } from './sign-in-layout';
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

/** A route around the pages that only a key with this scope may use. */
export function Needs({ scope }: { scope: Scope }) {
  const context = useOutletContext();
  if (useCan(scope)) return <Outlet context={context} />;
  return (
    <Empty icon={Lock} title={`This needs a key with the ${scope} scope`}>
      Sign out, and sign in with one that has it.
    </Empty>
  );
}
