const NAMES = [
  'target',
  'report',
  'trace',
  'folder',
  'proxy',
  'proxyPort',
  'proxyPassword',
  'certificate',
  'rate',
  'delayMs',
  'minutes',
  'templates',
] as const;

export type Values = Record<(typeof NAMES)[number], string>;

/** Not the `${name}` of a shell, the `%{name}` of curl or the `{{name}}` of a template. */
const PLACEHOLDER = /(?<![$%{])\{([a-z]+)\}/gi;

/** These come from the server, so a shell must never read them. */
const JOB_TEXT = new Set(['target', 'templates']);

const namesIn = (text: string): string[] => [...text.matchAll(PLACEHOLDER)].flatMap(([, name]) => name ?? []);

const variableOf = (name: string): string => `SORTIE_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;

export function checkPlaceholders(text: string): void {
  const unknown = namesIn(text).find((name) => !NAMES.some((known) => known === name));
  if (unknown) throw new Error(`{${unknown}} is not a placeholder. Use one of: ${NAMES.join(', ')}.`);
}

export function checkArgument(argument: string): void {
  checkPlaceholders(argument);
  const name = namesIn(argument).find((used) => JOB_TEXT.has(used));
  if (name && /\s/.test(argument)) {
    throw new Error(
      `{${name}} stands in an argument with spaces, which a shell might run. Give it an argument of its own, or use "$${variableOf(name)}".`,
    );
  }
}

/** In one pass, so that a URL which holds `{proxyPassword}` stays as it is. */
export const filled = (text: string, values: Values): string =>
  text.replace(PLACEHOLDER, (_, name: keyof Values) => values[name]);

/** An argument whose placeholder is empty is left out. */
export const argumentsOf = (args: string[], values: Values): string[] =>
  args
    .filter((argument) => namesIn(argument).every((name) => values[name as keyof Values] !== ''))
    .map((argument) => filled(argument, values));

/** The values by name, and again under the names that most HTTP clients obey. */
export function environmentOf(values: Values): NodeJS.ProcessEnv {
  const { proxy, certificate } = values;
  return {
    ...process.env,
    ...Object.fromEntries(NAMES.map((name) => [variableOf(name), values[name]])),
    http_proxy: proxy,
    https_proxy: proxy,
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    no_proxy: undefined,
    NO_PROXY: undefined,
    SSL_CERT_FILE: certificate,
    CURL_CA_BUNDLE: certificate,
    REQUESTS_CA_BUNDLE: certificate,
    NODE_EXTRA_CA_CERTS: certificate,
  };
}
