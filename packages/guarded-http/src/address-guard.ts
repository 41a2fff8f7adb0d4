import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { addressFitsPolicy, type AddressPolicy } from '@sortie/domain';

export class AddressRefused extends Error {
  constructor(
    readonly address: string,
    { classes, ranges }: AddressPolicy,
  ) {
    const allowed = [...classes.map((name) => `${name} addresses`), ...ranges].join(' and ');
    super(`Refused to connect to ${address}: this scan may reach only ${allowed}.`);
  }
}

/**
 * Socket options under which only a fitting address is dialled. The check sits inside each connection's own
 * look-up, so a name that changes its answer later gains nothing.
 */
export function guardedAddress(
  host: string,
  policy: AddressPolicy,
): { host: string; lookup: LookupFunction } {
  // Sockets skip the look-up for a literal address.
  if (isIP(host) && !addressFitsPolicy(host, policy)) throw new AddressRefused(host, policy);

  return {
    host,
    lookup(hostname, options, done) {
      lookup(hostname, { ...options, all: true }, (error, addresses) => {
        if (error) {
          done(error, []);
          return;
        }
        const fitting = addresses.filter(({ address }) => addressFitsPolicy(address, policy));
        const [first] = fitting;
        if (!first) done(new AddressRefused(addresses[0]?.address ?? hostname, policy), []);
        else if (options.all) done(null, fitting);
        else done(null, first.address, first.family);
      });
    },
  };
}
