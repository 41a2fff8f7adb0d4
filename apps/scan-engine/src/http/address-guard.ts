import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { addressFitsVisibility, type Visibility } from '@sortie/domain';

export class AddressRefused extends Error {
  constructor(address: string, visibility: Visibility) {
    super(`Refused to connect to ${address}, which does not fit the target's visibility (${visibility}).`);
  }
}

/**
 * Socket options under which only a fitting address is dialled. The check sits inside each connection's own
 * look-up, so a name that changes its answer mid-scan gains nothing.
 */
export function guardedAddress(
  host: string,
  visibility: Visibility,
): { host: string; lookup: LookupFunction } {
  // Sockets skip the look-up for a literal address.
  if (isIP(host) && !addressFitsVisibility(host, visibility)) throw new AddressRefused(host, visibility);

  return {
    host,
    lookup(hostname, options, done) {
      lookup(hostname, { ...options, all: true }, (error, addresses) => {
        if (error) {
          done(error, []);
          return;
        }
        const fitting = addresses.filter(({ address }) => addressFitsVisibility(address, visibility));
        const [first] = fitting;
        if (!first) done(new AddressRefused(addresses[0]?.address ?? hostname, visibility), []);
        else if (options.all) done(null, fitting);
        else done(null, first.address, first.family);
      });
    },
  };
}
