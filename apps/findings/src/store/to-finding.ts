// How a result becomes a row of `scan_findings`. A column that is not named here takes the result's field of that name.
import { hash } from 'node:crypto';
import type { Component, ReportedFinding } from '@sortie/contracts';
import {
  blankToNull,
  cvssBaseScore,
  fingerprintOf,
  identify,
  type Source,
  toVulnerabilityIds,
  versionKey,
  vulnerabilityIdsIn,
} from '@sortie/domain';
import type { ImportedResult } from '@sortie/scan-formats';
import type { Insertable } from 'kysely';
import type { ScanFinding } from '../generated/tables.js';
import type { FormerIdentity } from '../matching/types.js';
import { RESULT_COLUMNS, type ResultColumn, toList } from './columns.js';
import { hasExpired, historyOf } from './expired-acceptances.js';

type Result = ReportedFinding &
  Pick<ImportedResult, 'locations' | 'triage' | 'history' | 'category'> & {
    login?: string | null;
    /** The orchestrator gives it for a result that it has masked, from the result as the engine reported it. */
    fingerprint?: string;
  };

export type MergedFinding = ReturnType<typeof toFinding>;

export function toFinding(result: Result, source: Source, createdAt: string) {
  const identity = identify(result, source);
  const { affectedUrl, scope, cvssVector, formerly, category } = result;
  const component = toComponent(result);
  const line = scope === 'code' ? result.line : null;
  const { tool, rule, location, method, parameter, anchor } = identity;
  return withOtherFields(result, {
    tool,
    rule,
    location,
    method,
    parameter,
    anchor,
    identityVersion: identity.version,
    fingerprint: result.fingerprint ?? fingerprintOf(identity, (text) => hash('sha256', text)),
    formerIdentity: (formerly ? identify(formerly, source) : undefined) as FormerIdentity | undefined,
    categories: category ? [category] : [],
    vulnerabilityIds: vulnerabilityIdsOf(result),
    component,
    versionKey: component?.version ? versionKey(component.version) : undefined,
    affectedVersions: toList('affectedVersions', [
      component?.version ?? '',
      ...(result.affectedVersions ?? []),
    ]),
    ruleId: blankToNull(result.ruleId),
    scope: scope ?? 'page',
    cvssScore: result.cvssScore ?? (cvssVector ? cvssBaseScore(cvssVector) : null),
    cvssVector: blankToNull(cvssVector),
    description: result.description ?? '',
    evidence: result.evidence ?? '',
    reproduction: result.reproduction ?? [],
    remediation: result.remediation ?? '',
    line,
    locations: toList('locations', [
      line ? `${affectedUrl}:${line}` : affectedUrl,
      ...(result.locations ?? []),
    ]),
    agent: blankToNull(result.agent) ?? tool,
    fileTriage: hasExpired(result.triage, createdAt) ? undefined : result.triage,
    fileHistory: historyOf(result, createdAt),
    createdAt,
  }) satisfies Pick<Insertable<ScanFinding>, ResultColumn>;
}

function toComponent({ component }: Result): Component | undefined {
  if (!component) return undefined;
  return {
    name: component.name,
    version: blankToNull(component.version),
    fixedVersion: blankToNull(component.fixedVersion),
    ecosystem: blankToNull(component.ecosystem),
    purl: blankToNull(component.purl),
  };
}

/** A title may name another flaw too, as in "Incomplete fix for …", so it comes last. */
function vulnerabilityIdsOf({ vulnerabilityIds, ruleId, title }: Result): string[] {
  if (vulnerabilityIds?.length) return toVulnerabilityIds(vulnerabilityIds);
  const inRule = vulnerabilityIdsIn(ruleId);
  return inRule.length > 0 ? inRule : vulnerabilityIdsIn(title);
}

/** Spreading the result would take five times as long, for each finding of an import. */
function withOtherFields<Own extends object>(result: Result, own: Own) {
  for (const name of RESULT_COLUMNS) if (!(name in own)) Reflect.set(own, name, Reflect.get(result, name));
  return own as Omit<Result, keyof Own> & Own;
}
