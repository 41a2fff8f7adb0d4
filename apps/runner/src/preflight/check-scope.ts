import { lookup } from 'node:dns/promises';
import type { Job } from '@sortie/contracts';
import {
  addressFitsVisibility,
  bareHostOf,
  classifyAddress,
  messageOf,
  type Visibility,
} from '@sortie/domain';
import { preflightFailed } from '../jobs/job-ending.js';
import { unlessAborted } from '../support/waiting.js';

export interface Endpoint {
  host: string;
  port: number;
  /** Everything that the host resolves to, all of it in scope. */
  addresses: string[];
}

type Resolver = (host: string) => Promise<string[]>;

// The system's resolver, hosts file included, because that is the one which the engine will use.
const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

/** Resolves a target, without connecting to it, and refuses it unless every address fits its visibility. */
export async function checkScope(
  { scanUrl, visibility }: Pick<Job['target'], 'scanUrl' | 'visibility'>,
  signal: AbortSignal,
  resolve = systemResolver,
): Promise<Endpoint> {
  const url = URL.parse(scanUrl);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw preflightFailed('The target is out of scope: its scanUrl must be an http or https URL.');
  }

  const host = bareHostOf(url);
  const addresses = await unlessAborted(resolve(host), signal).catch((error: unknown) => {
    throw preflightFailed(
      `The target is unreachable: the runner could not resolve ${host} (${messageOf(error)}). ` +
        "Check the name, and that the runner is in the target's network.",
    );
  });

  // Every one, since the engine may connect to any of them.
  const stray = addresses.find((address) => !addressFitsVisibility(address, visibility));
  if (stray) {
    const subject = stray === host ? host : `${host} resolves to ${stray}, which`;
    throw preflightFailed(`The target is out of scope: ${subject} is ${objectionTo(stray, visibility)}`);
  }
  return { host, port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)), addresses };
}

function objectionTo(address: string, visibility: Visibility): string {
  const addressClass = classifyAddress(address) ?? 'reserved';
  if (addressClass === 'link_local' || addressClass === 'reserved') {
    const kind = addressClass.replace('_', '-');
    return `a ${kind} address. Runners never scan those; point the target at the app's own address.`;
  }
  return `a ${addressClass} address, but the target's visibility is ${visibility}. Correct its visibility or its URL.`;
}
