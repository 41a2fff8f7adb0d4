import { isIP } from 'node:net';
import { isAddressRange, isHostPattern } from '@sortie/domain';

/** An item of the allow-list in its one spelling: a range, or a host pattern. An origin counts as its host and port. */
export function toTargetPattern(typed: string): string | undefined {
  const text = typed.toLowerCase();
  if (isAddressRange(text)) return text;
  if (isIP(text) === 6) return `[${text}]`;
  if (isHostPattern(text)) return text;

  const hasScheme = /^https?:\/\//.test(text);
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (url?.pathname !== '/' || url.href !== `${url.origin}/`) return undefined;
  const port =
    url.port || (hasScheme ? (url.protocol === 'https:' ? '443' : '80') : /:(80)$/.exec(text)?.[1]);
  const pattern = port ? `${url.hostname}:${port}` : url.hostname;
  return isHostPattern(pattern) ? pattern : undefined;
}
