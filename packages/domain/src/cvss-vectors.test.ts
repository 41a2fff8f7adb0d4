import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { hasPublicData, publicDataPath } from '@sortie/testing';
import { cvssBaseScore } from './cvss.js';

(hasPublicData ? describe : describe.skip)('the public CVSS vectors', () => {
  test.each(['3.0', '3.1', '4.0'])('of version %s all get their published score', (version) => {
    const rows = readFileSync(publicDataPath(`cvss/cvss-${version}.tsv`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split('\t'));

    expect(rows.length).toBeGreaterThan(100);
    expect(rows.filter(([vector, score]) => cvssBaseScore(vector) !== Number(score))).toEqual([]);
  });
});
