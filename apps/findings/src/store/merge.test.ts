import { expect, test } from '@jest/globals';
import { SEVERITIES } from '@sortie/domain';
import fc from 'fast-check';
import { mergeFindings } from './merge.js';
import { toFinding } from './to-finding.js';

const SOURCE = { engine: 'default', scanUrl: 'https://a.example/' };
const merged = (results) =>
  mergeFindings(results.map((result) => toFinding(result, SOURCE, '2030-01-01T00:00:00Z')));

const result = fc.record({
  title: fc.constantFrom('One', 'ONE', 'Two'),
  severity: fc.constantFrom(...SEVERITIES),
  affectedUrl: fc.constantFrom('/a/1', '/a/2', '/b'),
  triage: fc.constantFrom(undefined, { status: 'false_positive' }, { status: 'accepted_risk' }),
});
const reordered = fc
  .array(result, { maxLength: 12 })
  .chain((results) =>
    fc.tuple(fc.constant(results), fc.shuffledSubarray(results, { minLength: results.length })),
  );

test('neither the order of results nor their repeats change the findings', () => {
  const essence = (results) =>
    new Map(
      merged(results).map(({ fingerprint, severity, locations, fileTriage }) => [
        fingerprint,
        [severity, locations.sort(), fileTriage],
      ]),
    );
  fc.assert(
    fc.property(reordered, ([results, shuffled]) => {
      expect(essence([...shuffled, ...results])).toEqual(essence(results));
    }),
    { seed: 1 },
  );
});

test('a suppressed result does not hide one that is not', () => {
  const base = { title: 'A', severity: 'low', scope: 'code', affectedUrl: 'a.ts', anchor: 'same' };
  expect(
    merged([
      { ...base, line: 3, triage: { status: 'accepted_risk' } },
      { ...base, line: 9 },
    ]),
  ).toMatchObject([{ locations: ['a.ts:3', 'a.ts:9'], fileTriage: undefined }]);
});
