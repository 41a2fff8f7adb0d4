import { randomUUID } from 'node:crypto';
import { routeOf } from '@sortie/domain';
import { scan } from './engine.js';

export function identityOf({ ruleId, scope, method, parameter, affectedUrl }) {
  const url = new URL(affectedUrl);
  const location = url.origin + (scope === 'site' ? '' : routeOf(url));
  return JSON.stringify([ruleId, scope, location, method ?? null, parameter ?? null]);
}

export const knownFinding = ({ ruleId, locations, ...rest }) => ({
  id: randomUUID(),
  title: 'A weakness',
  severity: 'low',
  tool: 'sortie',
  cweId: null,
  scope: 'site',
  ruleId,
  affectedUrl: locations[0],
  locations,
  ...rest,
  method: rest.method ?? null,
  parameter: rest.parameter ?? null,
});

/** What the server would know after a scan: one finding for each identity, with its locations. */
export function knownAfter({ findings }) {
  const known = new Map();
  for (const finding of findings) {
    const identity = identityOf(finding);
    if (known.has(identity)) known.get(identity).locations.push(finding.affectedUrl);
    else known.set(identity, knownFinding({ ...finding, locations: [finding.affectedUrl] }));
  }
  return [...known.values()];
}

/** The same with the app that showed them, as the options of a later job. */
export function memoryOf(result) {
  const scanId = randomUUID();
  return {
    findings: knownAfter(result).map((finding) => ({ ...finding, appScanId: scanId })),
    apps: result.profiles.map(({ login, profile }) => ({
      scanId,
      login: login || null,
      profile,
      isCurrent: true,
    })),
  };
}

/** As the server decides it. */
export function verdictOf(result, known) {
  if (result.findings.some((finding) => identityOf(finding) === identityOf(known))) return 'still_present';
  const method = known.method ?? undefined;
  const isCovered = known.locations.every((affectedUrl) => result.covers({ ...known, method, affectedUrl }));
  return isCovered && !result.reasonFor(known) ? 'fixed' : 'inconclusive';
}

export const retest = (url, findings, options) => scan(url, { ...options, findings, isRetest: true });

export const rescan = (url, findings, options) => scan(url, { ...options, findings });
