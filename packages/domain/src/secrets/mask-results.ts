import type { Identifiable } from '../identity/identity.js';
import { memoized } from '../memoized.js';
import { withoutCredentials } from '../target-url.js';
import { MASK, type MaskingHints, maskSecrets, secretMasker } from './mask-secrets.js';
import { isPlaceholder } from './placeholders.js';

export type Mask = (text: string) => string;

/** Names are masked on their own, so that they read the same in every result, and in coverage. */
export const maskName: Mask = memoized((name) => maskSecrets(name));

export const mentionsCookies = (title: string, ruleId?: string | null): boolean =>
  /cookie|httponly|samesite/i.test(`${title} ${ruleId ?? ''}`);

/** A mask for an engine's texts that belong together. */
export const resultMasker = (texts: readonly string[], isAboutCookies = false): Mask =>
  secretMasker(texts, { isAboutCookies, isPlaceholder });

export const maskText: Mask = (text) => resultMasker([text])(text);

/** A URL loses its user and password, so that it still leads somewhere. */
export function maskUrl(url: string, mask: Mask = maskText): string {
  if (!url.includes('@')) return mask(url);
  const parsed = URL.parse(url);
  const hasNoCredentials = parsed?.host && !parsed.username && !parsed.password;
  return mask(hasNoCredentials ? url : withoutCredentials(url) || url);
}

/** Whether a URL had a secret masked, and so no longer leads to the page that it named. */
export const isMasked = (url: string | URL): boolean =>
  [MASK, encodeURIComponent(MASK)].some((mask) => String(url).includes(mask));

export interface FindingTexts extends Identifiable {
  agent?: string | null;
  description?: string | null;
  evidence?: string | null;
  remediation?: string | null;
  reproduction?: string[] | null;
  locations?: string[];
}

const NAME_MASKS = { tool: maskName, ruleId: maskName, method: maskName, anchor: maskName, agent: maskName };

/** The last four have no room for a secret. */
const NOT_FREE_TEXT = new Set([
  ...Object.keys(NAME_MASKS),
  'parameter',
  'severity',
  'scope',
  'cweId',
  'cvssVector',
]);

/** Any other field is free text, so a new one is masked without being listed here. */
const freeTextFields = (finding: FindingTexts) =>
  [...new Set(['affectedUrl', 'evidence', ...Object.keys(finding)])].filter(
    (field): field is keyof FindingTexts => !NOT_FREE_TEXT.has(field),
  );

/**
 * The mask for what one finding says: a secret that one of its texts gives away is masked in them all. Without `hints`,
 * it is an engine's.
 */
export const findingMasker = (finding: FindingTexts, hints: MaskingHints = { isPlaceholder }): Mask =>
  secretMasker(
    freeTextFields(finding).flatMap((field) => stringsIn(finding[field])),
    { ...hints, isAboutCookies: mentionsCookies(finding.title, finding.ruleId) },
  );

/** Masks an engine's finding as an imported one is masked. Gives the same object if it holds no secret. */
export function maskFinding<Finding extends FindingTexts>(
  finding: Finding,
  mask = findingMasker(finding),
): Finding {
  const maskLocation: Mask = finding.scope === 'code' ? mask : (url) => maskUrl(url, mask);
  const isAboutCookies = mentionsCookies(finding.title, finding.ruleId);
  return maskFields<FindingTexts>(finding, {
    ...Object.fromEntries(freeTextFields(finding).map((field) => [field, mask])),
    ...NAME_MASKS,
    affectedUrl: maskLocation,
    locations: maskLocation,
    parameter: (name) => maskSecrets(name, { isAboutCookies }),
  }) as Finding;
}

/** Masks the strings under each of the named fields. Gives the same object if none changes. */
export function maskFields<Given extends object>(
  object: Given,
  masks: NoInfer<Partial<Record<keyof Given, Mask>>>,
): Given {
  let result = object;
  for (const [field, mask] of Object.entries(masks) as [keyof Given, Mask][]) {
    const masked = maskStrings(object[field], mask);
    if (masked !== object[field]) result = { ...result, [field]: masked };
  }
  return result;
}

/** Masks every string in plain data. What holds no secret is given back as it is, so that `===` tells. */
export function maskStrings<Value>(value: Value, mask: Mask = maskText): Value {
  if (typeof value === 'string') return mask(value) as Value;
  if (typeof value !== 'object' || value === null) return value;

  const before: unknown[] = Object.values(value);
  const after = before.map((each) => maskStrings(each, mask));
  if (after.every((each, index) => each === before[index])) return value;
  if (Array.isArray(value)) return after as Value;
  return Object.fromEntries(Object.keys(value).map((key, index) => [key, after[index]])) as Value;
}

/** Every string in plain data. */
export const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
