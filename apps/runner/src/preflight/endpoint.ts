import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect } from 'node:net';
import type { Job } from '@sortie/contracts';
import {
  ADDRESS_CLASSES,
  addressFitsPolicy,
  type AddressPolicy,
  bareHostOf,
  classifyAddress,
  isAddressRange,
  matchesHostPattern,
  messageOf,
  policyOfVisibility,
  portOf,
} from '@sortie/domain';
import { preflightFailed } from '../jobs/job-ending.js';
import { unlessAborted } from '../support/waiting.js';

export interface Endpoint {
  host: string;
  port: number;
  /** Everything that the host resolves to, all of it in scope. */
  addresses: string[];
  /** What every later connection is held to, since the name may come to lead elsewhere. */
  policy: AddressPolicy;
}

type Resolver = (host: string) => Promise<string[]>;

// The system's resolver, hosts file included, because that is the one which the engine will use.
const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

const outOfScope = (reason: string) => preflightFailed(`The target is out of scope: ${reason}`);
const NOT_LISTED = "not in this runner's SVC_RUNNER_ALLOWED_TARGETS. Add it there, or use another runner.";

/**
 * Resolves a target, without connecting to it, and refuses it unless the runner's own list allows it. With no
 * list, every address must fit its visibility.
 */
export async function checkScope(
  { scanUrl, visibility }: Pick<Job['target'], 'scanUrl' | 'visibility'>,
  allowedTargets: readonly string[],
  signal: AbortSignal,
  resolve = systemResolver,
): Promise<Endpoint> {
  const url = URL.parse(scanUrl);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw outOfScope('its scanUrl must be an http or https URL.');
  }

  const hasList = allowedTargets.length > 0;
  const ranges = allowedTargets.filter(isAddressRange);
  const isNamed = allowedTargets.some((item) => !ranges.includes(item) && matchesHostPattern(url, item));
  // Refused before resolving, since even a DNS query reaches the name's owner.
  if (hasList && !isNamed && ranges.length === 0) throw outOfScope(`${url.host} is ${NOT_LISTED}`);

  const host = bareHostOf(url);
  const addresses = await unlessAborted(resolve(host), signal).catch((error: unknown) => {
    throw preflightFailed(
      `The target is unreachable: the runner could not resolve ${host} (${messageOf(error)}). ` +
        "Check the name, and that the runner is in the target's network.",
    );
  });

  const classes = ADDRESS_CLASSES.filter((name) => addresses.map(classifyAddress).includes(name));
  const policy = hasList ? { classes: isNamed ? classes : [], ranges } : policyOfVisibility(visibility);

  // Every one, since the engine may connect to any of them.
  const refused = addresses.find((address) => !addressFitsPolicy(address, policy));
  if (refused) {
    const subject = refused === host ? host : `${host} resolves to ${refused}, which`;
    throw outOfScope(`${subject} is ${explainRefusal(refused, hasList ? undefined : visibility)}`);
  }
  return { host, port: portOf(url), addresses, policy };
}

function explainRefusal(address: string, visibility: string | undefined): string {
  const addressClass = classifyAddress(address) ?? 'reserved';
  if (addressClass === 'link_local' || addressClass === 'reserved') {
    const kind = addressClass.replace('_', '-');
    return `a ${kind} address. Runners never scan those; point the target at the app's own address.`;
  }
  return visibility
    ? `a ${addressClass} address, but the target's visibility is ${visibility}. Correct its visibility or its URL.`
    : NOT_LISTED;
}

const CONNECT_TIMEOUT_MS = 10_000;

/** Connects to the checked addresses, not the name, which could resolve differently a second time. */
export async function checkReachable(
  { host, port, addresses }: Endpoint,
  signal: AbortSignal,
): Promise<void> {
  const sockets = addresses.map((address) => {
    const socket = connect({ host: address, port, timeout: CONNECT_TIMEOUT_MS });
    return socket.on('timeout', () => socket.destroy(new Error(`no answer from ${address}`)));
  });

  // One is enough: many apps listen on only one of their IPv4 and IPv6 addresses.
  const connected = Promise.any(sockets.map((socket) => once(socket, 'connect'))).catch((error: unknown) => {
    const reasons = (error as AggregateError).errors.map(messageOf).join('; ');
    throw preflightFailed(
      `The target is unreachable: ${host} accepts no connection on port ${port} (${reasons}). ` +
        "Check that the app is running, and that the runner is in the target's network.",
    );
  });
  try {
    await unlessAborted(connected, signal);
  } finally {
    for (const socket of sockets) socket.destroy();
  }
}
