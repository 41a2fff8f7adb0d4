const plugins = (...ids: number[]): Set<string> => new Set(ids.map(String));

/** No HttpOnly, Secure or SameSite flag, too wide a domain, and "session management response identified". */
const COOKIE_PLUGINS = plugins(10010, 10011, 10054, 90033, 10112);

const HEADER_PLUGINS = plugins(
  ...[10016, 10019, 10020, 10021, 10035, 10038, 10055, 10063, 10098, 90004, 90005], // Missing or weak headers
  ...[10015, 10049, 10050], // Caching
  ...[10009, 10036, 10037, 10039, 10052, 10056, 10061], // Headers that give the software away
  ...[10047, 10106, 10034, 20015], // TLS
);

const INSECURE_METHOD = '90028';
const VULNERABLE_LIBRARY = '10003';

/** Each raises several different alerts, which only their names tell apart unless `alertRef` has a suffix. */
const PLUGINS_WITH_MANY_ALERTS = plugins(
  ...[-1, 3, 6, 10019, 10020, 10032, 10035, 10036, 10038, 10044, 10049, 10054, 10055, 10063, 10094, 10097],
  ...[10105, 40013, 50000, 50001, 50003, 90004, 90005, 90011, 90019, 90028],
);

/** The commonest of those, by name, so that they stay the same finding when ZAP is upgraded. */
const LATER_REFERENCES: [reference: string, name: RegExp][] = [
  ['10020-1', /X-Frame-Options Header Not Set|Missing Anti-clickjacking Header/i],
  ['10035-1', /Strict-Transport-Security Header Not Set/i],
  ['10036-2', /Server Leaks Version Information/i],
  ['10038-1', /Content Security Policy \(CSP\) Header Not Set/i],
  ['10054-1', /Cookie without SameSite Attribute/i],
  ['10063-1', /(?:Permissions|Feature) Policy Header Not Set/i],
];

export const pluginOf = (reference: string): string => reference.replace(/(?<=\d)-\d+$/, '');

export const isAboutCookie = (reference: string): boolean => COOKIE_PLUGINS.has(pluginOf(reference));

export const isAboutLibrary = (reference: string): boolean => pluginOf(reference) === VULNERABLE_LIBRARY;

export const isSiteWide = (reference: string): boolean =>
  isAboutCookie(reference) ||
  HEADER_PLUGINS.has(pluginOf(reference)) ||
  pluginOf(reference) === INSECURE_METHOD;

/** A site-wide alert is the same whichever method met it, unless the method is what it is about. */
export const dependsOnMethod = (reference: string): boolean =>
  !isSiteWide(reference) || pluginOf(reference) === INSECURE_METHOD;

/** Session ids and other secrets in a URL or a response. Their evidence is the value alone. */
export const quotesSecret = (reference: string): boolean =>
  ['3', '10024', '10112', '40013'].includes(pluginOf(reference));

/** `reference` is the alert's `alertRef`, or its plugin id in reports from before ZAP had those. */
export function identifyRule(reference: string, name: string): { ruleId: string; anchor?: string } {
  if (!PLUGINS_WITH_MANY_ALERTS.has(reference)) return { ruleId: reference };
  const [later] =
    LATER_REFERENCES.find(([id, known]) => pluginOf(id) === reference && known.test(name)) ?? [];
  return later ? { ruleId: later } : { ruleId: reference, anchor: name.toLowerCase().replace(/\s+/g, ' ') };
}
