import { createClient } from '@sortie/sdk';
import { Callout } from '../ui/callout';
import { TextField } from '../ui/fields';
import { Form } from '../ui/form';
import type { FormValues } from '../ui/form-values';
import { SignInLayout } from './sign-in-layout';
import { beginSession, hasSessionEnded } from './stored-token';

async function signIn(values: FormValues): Promise<void> {
  const client = createClient({ baseUrl: location.origin, apiKey: values.text('apiKey'), maxRetries: 0 });
  beginSession((await client.sessions.create()).csrfToken);
}

export const SignInForm = ({ problem }: { problem?: string }) => (
  <SignInLayout title="Sign in to Sortie">
    {problem !== undefined && <Callout tone="warn">{problem}</Callout>}
    {problem === undefined && hasSessionEnded() && (
      <Callout>Your session has ended, or its API key was revoked.</Callout>
    )}
    <Form submitLabel="Sign in" onSubmit={signIn}>
      <TextField
        name="apiKey"
        label="API key"
        type="password"
        placeholder="svck_…"
        autoComplete="current-password"
        hint="The console does not keep it. You get its scopes for 12 hours."
        required
        autoFocus
      />
    </Form>
    <p className="muted">
      Or open a one-time link, which <code>sortie up</code> and <code>sortie console</code> print.
    </p>
  </SignInLayout>
);
