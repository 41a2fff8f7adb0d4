import { isTransient } from '@sortie/sdk';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { explain } from '../api/explain';
import { api } from '../api/client';
import { Callout } from '../ui/callout';
import { Failure, Loading } from '../ui/states';
import { SignInForm } from './sign-in-form';
import { SignInLayout } from './sign-in-layout';
import { beginSession, csrfToken } from './stored-token';

export function RedeemLink({ code }: { code: string }) {
  // A query runs once however often this mounts, and a link works only once.
  const { data, error, refetch } = useQuery({
    queryKey: ['link', code],
    queryFn: () => redeem(code),
    staleTime: 'static',
    refetchInterval: false,
  });

  if (data?.refusal === undefined) {
    return (
      <SignInLayout title="Signing in…">
        {error ? <Failure error={error} retry={refetch} /> : <Loading />}
      </SignInLayout>
    );
  }
  if (!csrfToken) return <SignInForm problem={data.refusal} />;
  // Its session may be with another account than the link was for.
  return (
    <SignInLayout title="That link did not work">
      <Callout tone="warn">{data.refusal}</Callout>
      <Link className="button" data-look="primary" to="/" replace>
        Go on with your earlier session
      </Link>
    </SignInLayout>
  );
}

/** A refusal is returned, since a thrown one would be taken for the end of a session that is still good. */
async function redeem(code: string): Promise<{ refusal?: string }> {
  try {
    const signedIn = await api.sessions.redeemLink({ code });
    history.replaceState(null, '', '/');
    beginSession(signedIn.csrfToken);
    return {};
  } catch (error) {
    if (isTransient(error)) throw error;
    history.replaceState(null, '', '/');
    return { refusal: explain(error) };
  }
}
