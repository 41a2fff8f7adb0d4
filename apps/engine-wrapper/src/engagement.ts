import type { EngineJob } from '@sortie/contracts';
import { KnownSecrets, looksRandom } from '@sortie/domain';
import {
  addressPolicyOf,
  browserSignInOf,
  type Emit,
  LoginSession,
  Pacer,
  senderOf,
} from '@sortie/engine-kit';
import { Upstream } from '@sortie/engine-kit/proxy';
import { limitsOf } from './limits.js';
import { Guard } from './proxy/guard.js';
import { LoginWatch } from './proxy/login-watch.js';
import { Traffic } from './proxy/traffic.js';
import { KeptReplies } from './recognition/kept-replies.js';

/** Everything that talks to one job's target, under one rate. */
export type Engagement = ReturnType<typeof engagementOf>;

export function engagementOf(job: EngineJob, allowWrites: boolean, emit: Emit) {
  const start = new URL(job.target.scanUrl);
  const credentials = job.credentials?.origin === start.origin ? job.credentials : undefined;
  const { excludePaths = [], maxMinutes } = job.rules;
  const limits = limitsOf(job);
  const connections = {
    addresses: addressPolicyOf(job),
    pacer: new Pacer(limits.requestsPerSecond),
    // An anonymous scan sends no secret, so it accepts any certificate.
    allowUntrustedCertificate: credentials?.allowUntrustedCertificate ?? true,
  };
  const signal = AbortSignal.timeout(Math.round(maxMinutes * 60_000));
  // For the wrapper's own requests.
  const send = senderOf({ ...connections, origin: start.origin, excludePaths, signal });

  // To mask in whatever the tool prints.
  const secrets = new KnownSecrets(credentials?.secrets, start.origin);
  // A password such as `admin` stays in the app's replies, where masking it would break the links.
  const hidden = new KnownSecrets(credentials?.secrets.filter(looksRandom), start.origin);
  const onSecret = (value: string) => {
    secrets.add(value);
    hidden.add(value);
    return emit({ type: 'secret', value });
  };
  const executablePath = process.env.SVC_CHROMIUM_PATH;
  const byBrowser = browserSignInOf({
    ...connections,
    excludePaths,
    signal,
    executablePath,
    where: 'engine',
  });
  const login = credentials && new LoginWatch(new LoginSession(credentials, send, onSecret, byBrowser), emit);

  const rules = { start, excludePaths, allowWrites, isSignedIn: login !== undefined };
  const traffic = new Traffic(new KeptReplies(job));
  const guard = new Guard(rules, { upstream: new Upstream(connections), traffic, login }, hidden);
  return { job, limits, rules, guard, traffic, login, send, secrets };
}
