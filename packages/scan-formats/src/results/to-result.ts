import { MAX_LOCATIONS, MAX_VULNERABILITY_IDS, reportedFinding } from '@sortie/contracts';
import {
  type Mask,
  maskName,
  maskSecrets,
  maskStrings,
  mentionsCookies,
  secretMasker,
  stringsIn,
  toStorable,
  toVulnerabilityIds,
  withoutCredentials,
} from '@sortie/domain';
import { invalidAt } from '../file-error.js';
import { MAX_NOTE_LENGTH, MAX_STEPS } from '../limits.js';
import type { FileTriage, ImportedResult } from '../types.js';
import { fitAnchor } from './anchors.js';
import { parseCwes } from './cwe.js';
import { type Draft, type DraftIdentity, PLAIN_FIELDS } from './draft.js';
import { parseExpiry } from './expiry.js';
import { generatedWordMasker } from './generated-words.js';
import { checkHistory } from './history.js';
import { labelled, paragraphs, withoutTerminalCodes } from './prose.js';
import { ratingsOf } from './ratings.js';
import type { Warn } from './warnings.js';

const MAX_NAME_LENGTH = 200;
const MAX_URL_LENGTH = 16_384;
const MAX_WORD_LENGTH = 12;
const MAX_LINE = 1_000_000_000;

/** Any run of white space but a single plain space, which would be replaced by itself. */
const UNUSUAL_SPACE = /\s{2,}|[^\S ]/g;

/** The vector has been checked by now, and checking it is slow. */
const fitted = reportedFinding.omit({ cvssVector: true });

export const toToolName = (name: string): string => toStorable(maskName(name), MAX_NAME_LENGTH).trim();

/** Checks a draft, masks it, and only then cuts it: half of a secret may no longer look like one. */
export function toResult(draft: Draft, defaultUrl: string, warn: Warn): ImportedResult {
  const title = withoutTerminalCodes(draft.title) ?? draft.ruleId;
  if (title === undefined) throw invalidAt(draft.position, 'a result has neither a title nor a rule id');
  if (draft.url === undefined) warn('missing_location');

  const cwes = parseCwes(draft.cwes ?? [], warn);
  const { severity, cvssVector, cvssScore } = ratingsOf(draft, warn);
  const { url = defaultUrl, payload, remediation } = draft;
  const evidence = paragraphs(labelled('Attack', payload), draft.evidence);
  const isAboutCookies = mentionsCookies(title, draft.ruleId);
  const description = describe(draft, cwes);
  const steps = draft.reproduction?.slice(0, MAX_STEPS) ?? [];
  const locations = draft.locations?.slice(0, MAX_LOCATIONS) ?? [];
  if (draft.locations && draft.locations.length > MAX_LOCATIONS) warn('too_many_locations');
  const texts = [url, evidence, title, description, remediation, draft.triage?.note, ...steps, ...locations];
  const mask = secretMasker(
    stringsIn([
      texts,
      draft.history?.notes,
      draft.history?.otherAcceptances,
      PLAIN_FIELDS.map((name) => draft[name]),
    ]),
    {
      known: secretsOf(draft),
      isAboutCookies,
      payload,
    },
  );
  // It comes second, since a secret with a word gone would no longer be known whole.
  const maskWords = draft.isAboutSecret ? generatedWordMasker(draft) : undefined;
  const maskProse: Mask = maskWords ? (text) => maskWords(mask(text)) : mask;
  const identify = (parts: DraftIdentity, name: string, cweId: string | undefined) => ({
    title: maskProse(name).replace(UNUSUAL_SPACE, ' '),
    affectedUrl: maskLocation(parts.url ?? defaultUrl, parts, mask),
    scope: parts.scope === 'code' && parts.url === undefined ? 'page' : (parts.scope ?? 'page'),
    // Names are masked on their own, so that the identity does not depend on what a cookie happened to hold.
    ruleId: parts.ruleId && maskName(parts.ruleId),
    method: parts.method && maskName(parts.method),
    parameter: parts.parameter && maskSecrets(parts.parameter, { isAboutCookies }),
    anchor: parts.anchor && fitAnchor(parts.anchor),
    cweId,
  });
  function identifyFormer(parts: DraftIdentity) {
    const name = withoutTerminalCodes(parts.title) ?? parts.ruleId;
    if (name === undefined) return undefined;
    const [cweId] = parseCwes(parts.cwes ?? [], () => undefined);
    return Object.assign(identify(parts, name, cweId), { tool: toToolName(parts.tool) });
  }

  const finding = fitted.parse(
    Object.assign(identify(draft, title, cwes[0]), {
      severity,
      cvssScore,
      line: parseLine(draft.line, warn),
      vulnerabilityIds: draft.vulnerabilityIds && parseIds(draft.vulnerabilityIds, warn),
      formerly: draft.formerly && identifyFormer(draft.formerly),
      description: description && maskProse(description),
      evidence: evidence && maskProse(evidence),
      remediation: remediation && maskProse(remediation),
      reproduction: steps.length > 0 ? steps.map(mask) : undefined,
    }),
  );
  const toLocation = (at: string) => toStorable(maskLocation(at, draft, mask), MAX_URL_LENGTH);
  // Spreading an object of this size would take a fifth of the whole import's time.
  return Object.assign(finding, plainFieldsOf(draft, mask, warn), {
    tool: toToolName(draft.tool),
    cvssVector,
    locations: locations.length > 0 ? locations.map(toLocation) : undefined,
    triage: draft.triage && checkTriage(draft.triage, mask, warn),
    history: draft.history && checkHistory(draft.history, mask, warn),
  });
}

const maskLocation = (text: string, { scope }: DraftIdentity, mask: Mask): string =>
  mask(scope === 'code' ? text : withoutCredentials(text) || text);

function parseIds(given: string[], warn: Warn): string[] {
  const ids = toVulnerabilityIds(given);
  if (ids.length > MAX_VULNERABILITY_IDS) warn('too_many_ids');
  return ids.slice(0, MAX_VULNERABILITY_IDS).map(maskName);
}

function plainFieldsOf(draft: Draft, mask: Mask, warn: Warn): object {
  const given = PLAIN_FIELDS.filter((name) => draft[name] !== undefined);
  const entries = given.flatMap((name) => {
    const { success, data } = reportedFinding.shape[name].safeParse(maskStrings(draft[name], mask));
    if (!success) warn('invalid_field');
    return success ? [[name, data] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** A scanner may call `admin` a secret. Masking it in `/admin` would make that another location. */
function secretsOf({ secrets = [], url = '' }: Draft): string[] {
  const [path = ''] = url.split(/[?;#]/, 1);
  return secrets.filter((secret) => secret.length > MAX_WORD_LENGTH || !path.includes(secret));
}

/** A finding has one CWE and no list of references, so the description keeps the rest. */
function describe({ description, references = [] }: Draft, cwes: string[]): string | undefined {
  return paragraphs(
    description,
    cwes.length > 1 ? labelled('Weaknesses', cwes.join(', ')) : undefined,
    labelled('References', references.join('\n')),
  );
}

function parseLine(text: string | undefined, warn: Warn): number | undefined {
  // Scanners give line 0 for a whole file.
  if (text === undefined || text === '0') return undefined;
  const line = /^\d+(?:\.0+)?$/.test(text) ? Number(text) : 0;
  if (line >= 1 && line <= MAX_LINE) return line;
  warn('invalid_line');
  return undefined;
}

function checkTriage(triage: FileTriage, mask: Mask, warn: Warn): FileTriage | undefined {
  const { status } = triage;
  const note = triage.note && toStorable(mask(triage.note), MAX_NOTE_LENGTH);
  if (status !== 'accepted_risk' || triage.acceptedUntil === undefined) return { status, note };

  const acceptedUntil = parseExpiry(triage.acceptedUntil);
  if (acceptedUntil) return { status, note, acceptedUntil };
  // Dropping only the date would accept the risk for ever.
  warn('invalid_expiry');
  return undefined;
}
