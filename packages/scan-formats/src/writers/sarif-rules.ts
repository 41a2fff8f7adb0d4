import { createHash } from 'node:crypto';
import type { ExportedFinding } from '@sortie/contracts';
import type { Severity } from '@sortie/domain';
import { LEVELS, securitySeverityOf } from './sarif-severity.js';
import { toMessageText } from './sarif-text.js';

export interface RuleReference {
  ruleId: string;
  ruleIndex: number;
  /** That of its worst finding. */
  severity: Severity;
}

const MAX_NAME_LENGTH = 200;
const PLAIN_NAME = /^[\w.-]+\/[\w./-]+$/;
const MAX_HELP_LENGTH = 4096;

/** The rules of one run, each described by its first and so its worst finding. */
export class RuleTable {
  /** Serialised at once, since a slice of a string would keep the whole of a finding's text alive. */
  readonly asJson: string[] = [];
  readonly #references = new Map<string, RuleReference>();

  referenceFor(finding: ExportedFinding): RuleReference {
    const ruleId = ruleIdOf(finding);
    const known = this.#references.get(ruleId);
    if (known) return known;

    const reference = { ruleId, ruleIndex: this.asJson.length, severity: finding.severity };
    this.asJson.push(JSON.stringify(toRule(ruleId, finding)));
    this.#references.set(ruleId, reference);
    return reference;
  }
}

/**
 * `tool/rule`. It is part of an alert's identity in GitHub, so it depends on no severity and on no other finding.
 * Where it has to be simplified, a hash keeps different rules apart.
 */
function ruleIdOf({ tool, ruleId, cweId, title, anchor, component }: ExportedFinding): string {
  const rule = ruleId ?? `${cweId ?? ''} ${title.toLowerCase()}`.trim();
  // GitHub takes an alert's title and advice from its rule. One CVE may be in several packages, and in older ZAP reports
  // one rule has alerts of several names.
  const variant = component?.name.toLowerCase() ?? (anchor === title.toLowerCase() ? anchor : undefined);
  const name = `${tool}/${rule}${variant === undefined ? '' : `/${variant}`}`;
  if (name.length <= MAX_NAME_LENGTH && PLAIN_NAME.test(name)) return name;

  const hash = createHash('sha256').update(name).digest('hex').slice(0, 12);
  return `${name.replace(/[^\w./-]+/g, '-').slice(0, MAX_NAME_LENGTH)}-${hash}`;
}

function toRule(id: string, finding: ExportedFinding) {
  const title = toMessageText(finding.title) || id;
  const description = toMessageText(finding.description) || title;
  const cwe = /^CWE-(\d+)$/.exec(finding.cweId ?? '')?.[1];
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: description },
    help: { text: toMessageText(finding.remediation, MAX_HELP_LENGTH) || description },
    defaultConfiguration: { level: LEVELS[finding.severity] },
    properties: {
      tags: ['security', ...(cwe ? [`external/cwe/cwe-${cwe.padStart(3, '0')}`] : [])],
      'security-severity': securitySeverityOf(finding),
    },
  };
}
