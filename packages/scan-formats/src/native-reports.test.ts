import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { reportedFinding } from '@sortie/contracts';
import { hasPublicData, publicDataPath } from '@sortie/testing';
import { read } from './test-support/read.js';

const load = (path) => readFileSync(publicDataPath(`reports-native/${path}`));

const FILES = hasPublicData ? Object.entries(JSON.parse(load('expected.json').toString()).files) : [['', {}]];

(hasPublicData ? describe : describe.skip)("the public reports in scanners' own formats", () => {
  test.each(FILES)('%s', async (path, expected) => {
    const { format, parsed, results } = await read(load(path));
    for (const result of results) reportedFinding.parse(result);
    // testssl.sh lists the checks that passed too.
    const { OK = 0, INFO = 0 } = format === 'testssl-json' ? expected.bySeverity : {};

    expect([format, parsed]).toEqual([expected.format, expected.results - OK - INFO]);
    expect(results.flatMap(({ vulnerabilityIds }) => vulnerabilityIds)).toEqual(
      expect.arrayContaining(expected.ids),
    );
    // CycloneDX keeps a package's group apart from its name.
    const names = results.flatMap(({ component }) => [component?.name, component?.name.split(':').at(-1)]);
    expect(names).toEqual(expect.arrayContaining(expected.packages));
  });
});
