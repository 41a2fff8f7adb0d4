import ipaddr from 'ipaddr.js';

export const VISIBILITIES = [
  'public',
  'staging_preview',
  'private_internal',
  'localhost',
  'partner_client',
] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export type AddressClass = 'loopback' | 'private' | 'public' | 'link_local' | 'reserved';

const CLASS_OF_RANGE: Partial<Record<string, AddressClass>> = {
  loopback: 'loopback',
  private: 'private',
  uniqueLocal: 'private',
  carrierGradeNat: 'private',
  linkLocal: 'link_local',
  unicast: 'public',
};

/** Cloud metadata services that sit outside the link-local ranges, and deserve the same refusal. */
const METADATA_ADDRESSES = new Set(['fd00:ec2::254', '100.100.100.200']);

const CLASSES_OF_VISIBILITY: Record<Visibility, readonly AddressClass[]> = {
  public: ['public'],
  staging_preview: ['public', 'private'],
  partner_client: ['public', 'private'],
  private_internal: ['private'],
  localhost: ['loopback'],
};

const INTERNAL_NAME = /^[^.]+$|\.(local|localdomain|internal|intranet|lan|corp|home|home\.arpa)$/;

const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, '$1');

/** The host as sockets want it: an IPv6 address has no brackets. */
export const bareHostOf = (url: URL): string => withoutBrackets(url.hostname);

/** The class of an IP address, bracketed or not. A host name has none. */
export function classifyAddress(address: string): AddressClass | undefined {
  const bare = withoutBrackets(address);
  if (!ipaddr.isValid(bare)) return undefined;
  const parsed = ipaddr.process(bare);
  if (METADATA_ADDRESSES.has(parsed.toString())) return 'link_local';
  return CLASS_OF_RANGE[parsed.range()] ?? 'reserved';
}

/** Link-local and reserved addresses fit no visibility. */
export function addressFitsVisibility(address: string, visibility: Visibility): boolean {
  const addressClass = classifyAddress(address);
  return addressClass !== undefined && CLASSES_OF_VISIBILITY[visibility].includes(addressClass);
}

/** The visibility that a URL's host name suggests, with no DNS look-up. */
export function visibilityOfHost(hostname: string): Visibility {
  const addressClass = classifyAddress(hostname);
  if (addressClass === 'loopback' || /(^|\.)localhost$/.test(hostname)) return 'localhost';
  if (addressClass !== undefined) return addressClass === 'public' ? 'public' : 'private_internal';
  return INTERNAL_NAME.test(hostname) ? 'private_internal' : 'public';
}
