import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { reportedFinding } from '@sortie/contracts';
import { parseTargetUrl } from '@sortie/domain';
import { hasPublicData, publicDataPath } from '@sortie/testing';
import { DEFAULT_URL, read, refusalOf } from './test-support/read.js';

const load = (path) => readFileSync(publicDataPath(`reports/${path}`));

const FILES = hasPublicData ? Object.entries(JSON.parse(load('expected.json').toString()).files) : [['', {}]];

const OUR_SEVERITY = {
  error: 'high',
  warning: 'medium',
  note: 'low',
  informational: 'info',
  information: 'info',
  '': 'info',
};

/** Nuclei's expected hosts are those that it was given, and one template matches at another. */
const MATCHED_ELSEWHERE = 'login.microsoftonline.com';

const distinct = (values) => [...new Set(values)].sort();

const expectedSeverities = (counts) =>
  Object.entries(counts)
    .flatMap(([name, count]) => Array(count).fill(OUR_SEVERITY[name.toLowerCase()] ?? name.toLowerCase()))
    .sort();

const cwesOf = ({ cweId, description }) =>
  /^Weaknesses: (.*)$/m.exec(description ?? '')?.[1].split(', ') ?? cweId ?? [];

const hostsOf = (results) =>
  results
    .filter(({ scope, affectedUrl }) => scope !== 'code' && affectedUrl !== DEFAULT_URL)
    .map(({ affectedUrl }) => parseTargetUrl(affectedUrl.replace(/(?<=\w)\/.*/s, '')).url?.hostname)
    .filter((host) => host !== MATCHED_ELSEWHERE);

(hasPublicData ? describe : describe.skip)('the public reports', () => {
  test.each(FILES.filter(([, { strictCsv }]) => strictCsv !== false))('%s', async (path, expected) => {
    const { format, parsed, results } = await read(load(path));

    expect(format).toBe(path.split('/')[0].replace('generic-', ''));
    expect(parsed).toBe(expected.instances ?? expected.count);
    expect(results.map((result) => reportedFinding.parse(result))).toHaveLength(parsed);
    expect(distinct(results.flatMap(cwesOf))).toEqual(distinct(expected.cwes.map((id) => `CWE-${id}`)));
    expect(distinct(hostsOf(results))).toEqual(expected.hosts);

    // The expected counts go by SARIF's `level`, so they are compared with the better evidence hidden.
    const byLevel = await read(load(path).toString().replaceAll('"security-severity"', '"hidden"'));
    expect(byLevel.results.map(({ severity }) => severity).sort()).toEqual(
      expectedSeverities(expected.instancesBySeverity ?? expected.bySeverity),
    );
  });

  test('the malformed CSV is refused with its line', async () => {
    const [[path]] = FILES.filter(([, { strictCsv }]) => strictCsv === false);
    expect(await refusalOf(load(path))).toContain('At line 2, a quote is opened and never closed');
  });
});
