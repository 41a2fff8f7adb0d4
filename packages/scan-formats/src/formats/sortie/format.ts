import { findingScope, userStatus } from '@sortie/contracts';
import { FileError, invalidAt, strayValueAt } from '../../file-error.js';
import { type Draft, PLAIN_FIELDS } from '../../results/draft.js';
import type { Warn } from '../../results/warnings.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { parseJson } from '../../syntax/parse-json.js';
import type { FileTriage } from '../../types.js';
import type { Format } from '../format.js';

const VERSION = '1';

const isExport = (document: Fields): boolean => document.format === 'sortie-findings';

/** Sortie's own JSON export. Fields that it does not know are ignored, so that an export can gain some. */
export const sortieJson: Format = {
  // With its keys sorted, an export names its format only after its findings.
  detect: ({ json }) =>
    isExport(objectOf(json)) || ['exportedAt', 'findings'].every((key) => key in objectOf(json)),

  read: (text, collector) =>
    parseJson(text, {
      '$.findings.*'({ value, line, root }) {
        if ('version' in objectOf(root)) checkVersion(objectOf(root));
        collector.addWithTool(line, (position, warn) => toDraft(objectOf(value), position, warn));
      },
      $({ value, line }) {
        const document = objectOf(value);
        if (!isExport(document)) throw strayValueAt(line);
        checkVersion(document);
        if (!Array.isArray(document.findings))
          throw invalidAt(`line ${line}`, 'the export has no list of findings');
        collector.isDated ||= 'exportedAt' in document;
      },
    }),
};

function checkVersion({ version }: Fields): void {
  if (textOf(version) === VERSION) return;
  const found = typeof version === 'number' ? `version ${version}` : 'no known version';
  throw new FileError(
    'invalid_file',
    `The export has ${found}, and this server reads version ${VERSION}. Upgrade the server, or export as CSV.`,
  );
}

function toDraft(finding: Fields, position: string, warn: Warn): Draft {
  const tool = textOf(finding.tool);
  if (tool === undefined) throw invalidAt(position, 'a finding has no tool');
  const scope = findingScope.safeParse(finding.scope ?? 'page').data;
  if (!scope) warn('unknown_scope');

  return {
    ...Object.fromEntries(PLAIN_FIELDS.map((name) => [name, finding[name] ?? undefined])),
    position,
    tool,
    ruleId: textOf(finding.ruleId),
    title: textOf(finding.title),
    severity: textOf(finding.severity),
    url: textOf(finding.affectedUrl),
    locations: textsOf(finding.locations),
    scope,
    method: textOf(finding.method),
    parameter: verbatim(finding.parameter),
    line: textOf(finding.line),
    anchor: textOf(finding.anchor),
    order: mayShareAnchor(scope, finding) ? { message: textOf(finding.id) } : undefined,
    vulnerabilityIds: textsOf(finding.vulnerabilityIds),
    cwes: textsOf(finding.cweId),
    cvssVector: textOf(finding.cvssVector),
    cvssScore: textOf(finding.cvssScore),
    description: verbatim(finding.description),
    evidence: verbatim(finding.evidence),
    reproduction: listOf(finding.reproduction).flatMap((step) => verbatim(step) ?? []),
    remediation: verbatim(finding.remediation),
    triage: triageOf(finding, warn),
  };
}

/** A finding in code that has gone may have left its rank to another. */
const mayShareAnchor = (scope: Draft['scope'], { anchor, component }: Fields): boolean =>
  scope === 'code' && textOf(anchor) !== undefined && !component;

const verbatim = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function triageOf(finding: Fields, warn: Warn): FileTriage | undefined {
  const status = userStatus.safeParse(finding.userStatus ?? 'open').data;
  if (!status) warn('unknown_status');
  if (!status || status === 'open') return undefined;
  return { status, note: textOf(finding.note), acceptedUntil: textOf(finding.acceptedUntil) };
}
