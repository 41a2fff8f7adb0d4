import { isIP } from 'node:net';
import { isAddressRange } from '@sortie/domain';
import type { Request } from 'express';
import { z } from 'zod';

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];
/** Some load balancers forward `address:port`, which would give each connection a budget of its own. */
const WITH_PORT = /^(?:([\d.]+):\d+|\[(.+)\](?::\d+)?)$/;

/** How many proxies stand in front, or which addresses are theirs, as Express's `trust proxy` takes either. */
export const trustedProxiesSetting = z
  .string()
  .default('0')
  .transform((text, context) => {
    if (/^\d$/.test(text)) return Number(text);
    const entries = text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    if (entries.every(isProxyEntry)) return entries;
    context.addIssue(
      `must be the number of proxies, up to 9, or list their addresses and CIDR ranges, none of them /0`,
    );
    return z.NEVER;
  });

/** A range that holds every address would let any caller choose its own. */
const isProxyEntry = (entry: string): boolean =>
  NAMED_RANGES.includes(entry) || isIP(entry) !== 0 || (isAddressRange(entry) && !/\/0+$/.test(entry));

/** The address that the furthest trusted proxy saw, or else the connection's. */
export function clientAddressOf({ ip = '', socket }: Request): string | undefined {
  const address = ip.replace(WITH_PORT, '$1$2');
  return isIP(address) ? address : socket.remoteAddress;
}
