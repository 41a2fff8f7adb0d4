import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { cvssBaseScore } from '@sortie/domain';
import { severityOf } from '../output/to-finding.js';
import { CHECKS } from './index.js';

const RULES = CHECKS.flatMap(({ rules }) => rules);

test('the manual lists every rule once, with its severity, score, CWE and scope', () => {
  const manual = readFileSync(new URL('../../../../docs/scanner.md', import.meta.url), 'utf8');
  const rows = manual
    .split('\n')
    .filter((line) => line.includes('| CWE-'))
    .map((line) =>
      line
        .split('|')
        .slice(1, 5)
        .map((cell) => cell.trim())
        .join(' '),
    );

  const expected = RULES.map(
    (rule) =>
      `\`${rule.id}\` ${severityOf(rule)} ${cvssBaseScore(rule.cvssVector).toFixed(1)} ${rule.cweId} ${rule.scope}`,
  );
  expect(rows.sort()).toEqual(expected.sort());
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});
