import { counted, numeral, toPlainLine } from '@sortie/domain';
import { withFlagNames } from '../api/flag-names.js';
import type { MigratedProduct, Migration } from '../migration/types.js';
import { formatTable } from './table.js';
import type { Style } from './terminal.js';

type Columns = Record<string, (product: MigratedProduct) => string>;

const COLUMNS: Columns = {
  PRODUCT: ({ name }) => name,
  TARGET: ({ target }) => `${target.name} (${target.isNew ? 'new' : 'existing'}, ${target.kind})`,
  FINDINGS: ({ findings }) => numeral(findings),
  JOINED: ({ joined }) => numeral(joined),
  OPEN: ({ statuses }) => numeral(statuses.open + statuses.in_progress),
  FIXED: ({ statuses }) => numeral(statuses.fixed),
  ACCEPTED: ({ statuses }) => numeral(statuses.accepted_risk),
  'FALSE POSITIVE': ({ statuses }) => numeral(statuses.false_positive),
};

export function formatMigration(
  { dryRun, products, failures, notCarriedOver }: Migration,
  style: Style,
): string {
  const list = (heading: string, lines: string[]) =>
    lines.length > 0 ? [heading, ...lines.map((line) => `  ${toPlainLine(line)}`)].join('\n') : '';
  const warnings = products.flatMap(({ name, warnings: own }) =>
    own
      .filter(({ code }) => code !== 'joined_result')
      .map(({ message }) => `${name}: ${withFlagNames(message)}`),
  );
  return [
    formatTable(products, COLUMNS, style, 'No products.'),
    list('Warnings:', warnings),
    list(dryRun ? 'Would not be carried over:' : 'Not carried over:', notCarriedOver),
    list(
      'Failed:',
      failures.map(({ name, error }) => `${name}: ${error}`),
    ),
    dryRun ? 'This was a dry run, and nothing has changed.' : outcomeOf(products),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function outcomeOf(products: MigratedProduct[]): string {
  const sum = (countOf: (product: MigratedProduct) => number) =>
    products.reduce((total, each) => total + countOf(each), 0);
  const added = sum(({ imported }) => imported?.new ?? 0);
  const known = sum(({ imported }) => imported?.seenAgain ?? 0);
  const merged = sum(({ findings, joined }) => findings - joined) - added - known;
  const outcome = `Added ${counted(added, 'finding')}. Sortie had ${numeral(known)} already.`;
  return merged > 0
    ? `${outcome} Merged ${numeral(merged)} with others of the same package and vulnerability.`
    : outcome;
}
