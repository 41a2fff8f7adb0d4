import { isIP } from 'node:net';
import { type AddressPolicy, isAddressRange, isHostPattern, matchesHostPattern } from '@sortie/domain';
import { ANY_ADDRESS } from '@sortie/guarded-http';
import { z } from 'zod';

export interface AllowList {
  hosts: string[];
  ranges: string[];
}

/** Hosts, addresses and CIDR ranges, with commas or spaces between them. */
export const allowListSetting = z
  .string()
  .default('')
  .transform((text, context): AllowList => {
    const list: AllowList = { hosts: [], ranges: [] };
    const entries = text.toLowerCase().match(/[^\s,]+/g) ?? [];
    for (const [index, entry] of entries.entries()) {
      if (isIP(entry)) list.ranges.push(`${entry}/${isIP(entry) === 4 ? 32 : 128}`);
      else if (isAddressRange(entry)) list.ranges.push(entry);
      else if (isHostPattern(entry)) list.hosts.push(entry);
      else context.addIssue(`must have a host, an address or a CIDR range as entry ${index + 1}`);
    }
    return list;
  });

/** The addresses that a delivery to this URL may connect to. */
export const policyFor = (url: URL, { hosts, ranges }: AllowList): AddressPolicy =>
  hosts.some((pattern) => matchesHostPattern(url, pattern)) ? ANY_ADDRESS : { classes: ['public'], ranges };
