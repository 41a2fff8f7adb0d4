// A repository or an image has a name in place of an address, and nothing to scan.
import { MAX_TARGET_NAME_LENGTH, type TargetKind } from '@sortie/contracts';
import { withoutCredentials } from '@sortie/domain';
import { invalid, ServiceError } from '@sortie/service-kit';
import type { Target } from '../generated/client.js';

const SCAN_SETTINGS = ['scanUrl', 'visibility', 'network', 'runnerIds', 'rules'] as const;

/** A slash at the start would begin a path or a host. */
const encoded = (name: string): string => encodeURIComponent(name).replace(/(?<!^)%2F/g, '/');

/** Without its kind, so that a name alone finds one target. */
export const canonicalName = (name: string): string => `name:${encoded(name.toLowerCase())}`;

/** Its `scanUrl` is a URI that nothing can fetch, so that a client which parses that field still can. */
export function addressOfNamed(kind: TargetKind, name: string) {
  if (name.length > MAX_TARGET_NAME_LENGTH)
    throw invalid('domain', `Use a name of at most ${MAX_TARGET_NAME_LENGTH} characters`);
  if (withoutCredentials(name) !== name)
    throw invalid('domain', "Remove the user name and password, or the image's digest");
  return {
    domain: name,
    scanUrl: `${kind}:${encoded(name)}`,
    canonicalUrl: canonicalName(name),
    visibility: 'private_internal',
    rules: {},
  } as const;
}

export function checkNoScanSettings(input: Partial<Record<(typeof SCAN_SETTINGS)[number], unknown>>): void {
  const given = SCAN_SETTINGS.find((name) => input[name] !== undefined);
  if (given) throw invalid(given, 'Leave it out, because this kind of target has nothing to scan');
}

export const refuseUnscannable = ({ kind }: Target): ServiceError | undefined =>
  kind === 'web'
    ? undefined
    : new ServiceError(
        'target_not_scannable',
        `This target is of the kind "${kind}", which has nothing to scan. Import a scanner's file instead.`,
      );
