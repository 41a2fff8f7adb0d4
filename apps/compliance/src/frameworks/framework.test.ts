import { describe, expect, test } from '@jest/globals';
import { frameworkSchema, readData } from './framework.js';

const source = { id: 'ours', kind: 'model-labelled', title: 'Pairs', credit: 'Sortie', licence: 'MIT' };
const control = {
  id: '1',
  name: 'One',
  description: 'Is safe.',
  guidance: 'Fix.',
  needs: ['xss'],
  cwes: { ours: [79] },
};
const framework = {
  id: 'soc2',
  name: 'Example',
  version: '1',
  publisher: 'Nobody',
  description: 'An example.',
  category: 'governance',
  scope: 'All of it.',
  sources: [source],
  controls: [control],
};

const problemsWith = (change) =>
  frameworkSchema.safeParse({ ...framework, ...change }).error?.issues.map(({ message }) => message) ?? [];

describe('a framework file', () => {
  test('may have a control with neither CWEs nor guidance', () => {
    expect(
      problemsWith({ controls: [{ ...control, guidance: undefined, needs: undefined, cwes: {} }] }),
    ).toEqual([]);
  });

  test.each([
    ['Two controls have the same id', { controls: [control, control] }],
    ['Two sources have the same id', { sources: [source, source] }],
    ['Control 1 names the unknown source other', { controls: [{ ...control, cwes: { other: [79] } }] }],
    ['A control lists a CWE twice', { controls: [{ ...control, cwes: { ours: [79, 79] } }] }],
    ['A control with CWEs needs guidance', { controls: [{ ...control, guidance: undefined }] }],
    ['A control needs tests if, and only if, it has CWEs', { controls: [{ ...control, needs: undefined }] }],
  ])('is refused with "%s"', (message, change) => {
    expect(problemsWith(change)).toEqual([message]);
  });

  test('must say where a published source is', () => {
    expect(problemsWith({ sources: [{ ...source, kind: 'published' }] })).toHaveLength(1);
  });

  test('is named when it is invalid', () => {
    expect(() => readData('cwe-parents', frameworkSchema)).toThrow('cwe-parents.json is invalid');
  });
});
