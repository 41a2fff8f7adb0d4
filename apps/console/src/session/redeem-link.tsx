import { useQuery } from '@tanstack/react-query';
import { Navigate } from 'react-router';
import { api } from '../api/client.js';
import { explain } from '../api/explain.js';
import { Loading } from '../ui/states.js';
import { Doorway } from './doorway.js';
import { SignInForm } from './sign-in-form.js';
import { beginSession, csrfToken } from './stored-token.js';

export function RedeemLink({ code }: { code: string }) {
  // A query runs once however often this mounts, and a link works only once.
  const { data } = useQuery({
    queryKey: ['link', code],
    queryFn: () => redeem(code),
    staleTime: 'static',
    refetchInterval: false,
  });

  if (data?.problem === undefined) {
    return (
      <Doorway title="Signing in…">
        <Loading />
      </Doorway>
    );
  }
  // People click the link in their terminal again, and their session from the first time still holds.
  return csrfToken ? <Navigate to="/" replace /> : <SignInForm problem={data.problem} />;
}

/** It never throws, since a refusal would be taken for the end of a session that is still good. */
async function redeem(code: string): Promise<{ problem?: string }> {
  try {
    const signedIn = await api.sessions.redeemLink({ code });
    history.replaceState(null, '', '/');
    beginSession(signedIn.csrfToken);
    return {};
  } catch (error) {
    history.replaceState(null, '', '/');
    return { problem: explain(error) };
  }
}
