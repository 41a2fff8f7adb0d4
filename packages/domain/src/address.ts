import ipaddr from 'ipaddr.js';

export const VISIBILITIES = [
  'public',
  'staging_preview',
  'private_internal',
  'localhost',
  'partner_client',
] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** The classes of address that may ever be scanned. */
export const ADDRESS_CLASSES = ['loopback', 'private', 'public'] as const;
type ScannableClass = (typeof ADDRESS_CLASSES)[number];
export type AddressClass = ScannableClass | 'link_local' | 'reserved';

/** Where a scan may connect: to any address of these classes, and to any within these ranges. */
export interface AddressPolicy {
  classes: ScannableClass[];
  ranges: string[];
}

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

const CLASSES_OF_VISIBILITY: Record<Visibility, ScannableClass[]> = {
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

export const policyOfVisibility = (visibility: Visibility): AddressPolicy => ({
  classes: CLASSES_OF_VISIBILITY[visibility],
  ranges: [],
});

/** Link-local and reserved addresses fit no policy, whatever its ranges. */
export function addressFitsPolicy(address: string, { classes, ranges }: AddressPolicy): boolean {
  const addressClass = classifyAddress(address);
  if (addressClass === undefined || addressClass === 'link_local' || addressClass === 'reserved')
    return false;
  return classes.includes(addressClass) || ranges.some((range) => isInRange(address, range));
}

/** CIDR notation. IPv4 needs all four parts, since `10/8` would otherwise be read as `0.0.0.10/8`. */
export const isAddressRange = (text: string): boolean =>
  ipaddr.IPv4.isValidCIDRFourPartDecimal(text) || ipaddr.IPv6.isValidCIDR(text);

function isInRange(address: string, range: string): boolean {
  if (!isAddressRange(range)) return false;
  const [parsed, cidr] = [ipaddr.process(withoutBrackets(address)), ipaddr.parseCIDR(range)];
  return parsed.kind() === cidr[0].kind() && parsed.match(cidr);
}

/** The visibility that a URL's host name suggests, with no DNS look-up. */
export function visibilityOfHost(hostname: string): Visibility {
  const addressClass = classifyAddress(hostname);
  if (addressClass === 'loopback' || /(^|\.)localhost$/.test(hostname)) return 'localhost';
  if (addressClass !== undefined) return addressClass === 'public' ? 'public' : 'private_internal';
  return INTERNAL_NAME.test(hostname) ? 'private_internal' : 'public';
}
