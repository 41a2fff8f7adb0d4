import type { EngineJob } from '@sortie/contracts';
import { KnownSecrets, looksRandom } from '@sortie/domain';
import { addressPolicyOf, type Emit, LoginSession, Pacer, type Send, senderOf } from '@sortie/engine-kit';
import { limitsOf } from './limits.js';
import { Guard } from './proxy/guard.js';
import { LoginWatch } from './proxy/login-watch.js';
import type { Rules } from './proxy/refusals.js';
import { Traffic } from './proxy/traffic.js';
import { Upstream } from './proxy/upstream.js';
import { KeptReplies } from './recognition/kept-replies.js';

/** Everything that talks to one job's target, under one rate. */
export interface Engagement {
  rules: Rules;
  guard: Guard;
  traffic: Traffic;
  login: LoginWatch | undefined;
  /** For the wrapper's own requests. */
  send: Send;
  /** To mask in whatever the tool prints. */
  secrets: KnownSecrets;
}

export function engagementOf(job: EngineJob, allowWrites: boolean, emit: Emit): Engagement {
  const start = new URL(job.target.scanUrl);
  const credentials = job.credentials?.origin === start.origin ? job.credentials : undefined;
  const { excludePaths = [], maxMinutes } = job.rules;
  const connections = {
    addresses: addressPolicyOf(job),
    pacer: new Pacer(limitsOf(job).requestsPerSecond),
    // An anonymous scan sends no secret, so it accepts any certificate.
    allowUntrustedCertificate: credentials?.allowUntrustedCertificate ?? true,
  };
  const signal = AbortSignal.timeout(Math.round(maxMinutes * 60_000));
  const send = senderOf({ ...connections, origin: start.origin, excludePaths, signal });

  const secrets = new KnownSecrets(credentials?.secrets, start.origin);
  // A password such as `admin` stays in the app's replies, where masking it would break the links.
  const hidden = new KnownSecrets(credentials?.secrets.filter(looksRandom), start.origin);
  const onSecret = (value: string) => {
    secrets.add(value);
    hidden.add(value);
    return emit({ type: 'secret', value });
  };
  const login = credentials && new LoginWatch(new LoginSession(credentials, send, onSecret), emit);

  const rules = { start, excludePaths, allowWrites, isSignedIn: login !== undefined };
  const traffic = new Traffic(new KeptReplies(job));
  const guard = new Guard(rules, { upstream: new Upstream(start, connections), traffic, login }, hidden);
  return { rules, guard, traffic, login, send, secrets };
}
