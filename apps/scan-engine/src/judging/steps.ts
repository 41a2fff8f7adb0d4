import { shellQuoted } from '@sortie/domain';

/** The step that repeats a request, and shows the reply with its headers. The target chose the URL, so it is quoted. */
export function curlStep(url: URL, headers: Record<string, string> = {}): string {
  const options = Object.entries(headers).map(([name, value]) => `-H ${shellQuoted(`${name}: ${value}`)}`);
  // -g keeps curl from expanding brackets and braces in the URL.
  return ['curl -sig', ...(url.protocol === 'https:' ? ['-k'] : []), ...options, shellQuoted(url.href)].join(
    ' ',
  );
}

export const signInStep = (login: string): string =>
  `This needs the login "${login}". Sign in with it, and add its credentials to any request below.`;
