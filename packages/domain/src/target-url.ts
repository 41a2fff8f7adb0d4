import { classifyAddress, visibilityOfHost } from './address.js';

/** Measured after percent-encoding, which keeps a URL within what PostgreSQL can index. */
export const MAX_TARGET_URL_LENGTH = 2048;

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const HOST_NAME = /^(?=.{1,253}$)(\w([\w-]{0,61}\w)?)(\.\w([\w-]{0,61}\w)?)*$/;

export type ParsedTargetUrl = { url: URL; problem?: undefined } | { url?: undefined; problem: string };

/** Reads a target as people type it: `Example.com/app`, `host:8080`, `[::1]:3000`, `bücher.example`. */
export function parseTargetUrl(typed: string): ParsedTargetUrl {
  const text = typed.trim();
  const url = HAS_SCHEME.test(text) ? URL.parse(text) : withDefaultScheme(text);
  // The URL parser drops tabs and line breaks, which would turn two pasted hosts into one.
  if (!url || /[\t\r\n]/.test(text))
    return { problem: 'Give a host or URL, such as app.example.com:8443/shop' };

  if (url.protocol !== 'http:' && url.protocol !== 'https:') return { problem: 'Use an http or https URL' };
  if (url.username || url.password) {
    return { problem: 'Remove the user name and password; credentials belong on the runner' };
  }

  url.hostname = url.hostname.replace(/\.$/, '');
  url.hash = '';
  if (!classifyAddress(url.hostname) && !HOST_NAME.test(url.hostname)) {
    return { problem: 'Give one host name or IP address, without wildcards or punctuation' };
  }
  if (url.port === '0') return { problem: 'Use a port from 1 to 65535' };
  if (url.href.length > MAX_TARGET_URL_LENGTH) {
    return { problem: `Use a URL of at most ${MAX_TARGET_URL_LENGTH} characters` };
  }
  return { url };
}

/** Drops the user name and password from text that is a URL, with or without its scheme. */
export const withoutCredentials = (text: string): string =>
  text.replace(/^(?:(\w+:\/\/)[^\s/]*|[^\s/:@]*:[^\s/]*)@/, '$1');

function withDefaultScheme(text: string): URL | null {
  // The URL parser would take each of these for a host: a path, a scheme with a slash missing, a lone port.
  if (/^(\/(?!\/)|https?\/|[a-z]+:\/|\d+(\/|$))/i.test(text)) return null;

  const isBareIpv6 = text.includes(':') && !text.startsWith('[') && classifyAddress(text) !== undefined;
  const address = isBareIpv6 ? `[${text}]` : text.replace(/^\/\//, '');
  const secure = URL.parse(`https://${address}`);
  if (!secure) return null;

  const typedPort = /^[^/?#]*:(\d+)(?:[/?#]|$)/.exec(address)?.[1];
  const isPlain =
    typedPort === '80' || (typedPort !== '443' && visibilityOfHost(secure.hostname) === 'localhost');
  return isPlain ? URL.parse(`http://${address}`) : secure;
}
