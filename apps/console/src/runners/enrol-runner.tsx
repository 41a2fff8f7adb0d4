import { DEFAULT_NETWORK, type OutputOf, type routes } from '@sortie/contracts';
import { shellQuoted } from '@sortie/domain';
import { useState } from 'react';
import { api, POLL } from '../api/client';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { Copyable } from '../ui/copyable';
import { FieldRow, TextField } from '../ui/fields';
import { Form } from '../ui/form';
import type { FormValues } from '../ui/form-values';
import { dateTimeOf } from '../ui/format';
import { Status } from '../ui/tag';
import { useNow } from '../ui/time';
import { useRunners } from './runner-columns';

interface Enrolment extends OutputOf<typeof routes.runners.createEnrollmentToken> {
  /** Whichever runner is not among these is the new one. */
  formerIds: string[];
}

const commandFor = (token: string): string =>
  [
    `export SVC_URL=${shellQuoted(location.origin)}`,
    `export SVC_RUNNER_TOKEN=$(sortie runner enroll ${token} --token-only)`,
    'sortie runner start',
  ].join('\n');

export function EnrolRunner({ network = DEFAULT_NETWORK }: { network?: string }) {
  const [enrolment, setEnrolment] = useState<Enrolment>();

  async function createToken(values: FormValues): Promise<void> {
    const { runners } = await api.runners.list();
    const created = await api.runners.createEnrollmentToken({
      name: values.optional('name'),
      network: values.optional('network'),
    });
    setEnrolment({ ...created, formerIds: runners.map(({ id }) => id) });
  }

  if (enrolment) return <Arrival enrolment={enrolment} onRenew={() => setEnrolment(undefined)} />;
  return (
    <Form submitLabel="Get the command" needs="manage" onSubmit={createToken}>
      <p className="muted">
        A runner works inside the network of the applications that it scans. It needs only to reach this
        server.
      </p>
      <FieldRow>
        <TextField name="name" label="Runner’s name" placeholder="Its host name" />
        <TextField name="network" label="Runner’s network" defaultValue={network} />
      </FieldRow>
    </Form>
  );
}

function Arrival({ enrolment, onRenew }: { enrolment: Enrolment; onRenew: () => void }) {
  const runners = useRunners(POLL.live).data?.runners;
  const hasExpired = useNow() > Date.parse(enrolment.expiresAt);
  const arrived = runners?.find(
    ({ id, network }) => network === enrolment.network && !enrolment.formerIds.includes(id),
  );

  if (arrived) {
    return (
      <Callout tone="good">
        {arrived.name} is {arrived.status}.
      </Callout>
    );
  }
  if (hasExpired) {
    return (
      <Callout tone="warn" action={<Button onClick={onRenew}>Get a new one</Button>}>
        The command has expired.
      </Callout>
    );
  }
  return (
    <>
      <p>Run this on the runner’s machine. It works once, within 15 minutes.</p>
      <Copyable text={commandFor(enrolment.token)} label="the command" />
      {enrolment.runnerTokenExpiresAt && (
        <Callout tone="warn">
          The runner’s token will expire with your key, on {dateTimeOf(enrolment.runnerTokenExpiresAt)}.
        </Callout>
      )}
      <p className="muted">
        Keep <code>SVC_RUNNER_TOKEN</code>, to start it again later. To get the <code>sortie</code> command,
        run <code>npm run pack:cli</code> in a clone of this server’s version of Sortie, and{' '}
        <code>npm install -g</code> the tarball on that machine.
      </p>
      <p role="status">
        <Status tone="accent" isLive>
          Waiting for the runner…
        </Status>
      </p>
    </>
  );
}
