import { hash } from 'node:crypto';
import { type ExportSubject, SORTIE_VERSION } from '@sortie/contracts';
import { type SarifFinding, toResult } from './sarif-result.js';
import { RuleTable } from './sarif-rules.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** GitHub refuses a longer run. It also bounds the rules, which are all that is held in memory. */
export const MAX_RESULTS_PER_RUN = 25_000;

const MAX_SCANNER_LENGTH = 100;

/** A run's rules follow its results, because only the last result completes them. */
export async function* writeSarif(subject: ExportSubject, findings: AsyncIterable<SarifFinding>) {
  yield `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[${startOfRun(subject, 1)}`;

  let rules = new RuleTable();
  let written = 0;
  for await (const finding of findings) {
    if (written > 0 && written % MAX_RESULTS_PER_RUN === 0) {
      yield* endOfRun(rules);
      yield `,${startOfRun(subject, written / MAX_RESULTS_PER_RUN + 1)}`;
      rules = new RuleTable();
    } else if (written > 0) {
      yield ',';
    }
    yield `\n${JSON.stringify(toResult(finding, rules.referenceFor(finding), subject))}`;
    written++;
  }
  yield* endOfRun(rules);
  yield ']}\n';
}

/** An upload to GitHub replaces the alerts of its category, so each target, scanner and run has its own. */
function startOfRun(subject: ExportSubject, part: number): string {
  const id = `sortie/${subject.target.id}/${scannerOf(subject)}${part === 1 ? '' : `part-${part}/`}`;
  return `{"automationDetails":${JSON.stringify({ id })},"properties":${JSON.stringify(subject)},"results":[`;
}

function scannerOf({ sources = [] }: ExportSubject): string {
  const names = sources
    .map((name) => encodeURIComponent(name.toLowerCase()))
    .sort()
    .join('+');
  if (names === '') return '';
  return `${names.length > MAX_SCANNER_LENGTH ? hash('sha256', names) : names}/`;
}

function* endOfRun(rules: RuleTable): Generator<string> {
  yield `\n],"tool":{"driver":{"name":"Sortie","semanticVersion":"${SORTIE_VERSION}","rules":[`;
  for (const [index, rule] of rules.asJson.entries()) yield `${index === 0 ? '' : ','}\n${rule}`;
  yield '\n]}}}';
}
