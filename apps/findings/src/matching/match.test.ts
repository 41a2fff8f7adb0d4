import { describe, expect, test } from '@jest/globals';
import { match } from './match.js';

const described = ({ snippet = '', ...fields }) => ({
  ...{ tool: 'lint', rule: 'eval', location: 'a.js', method: null, parameter: null, anchor: '#1', line: 1 },
  ...{ isCode: true, packageName: null, vulnerabilityIds: [], categories: [], message: 'Avoid eval' },
  ...{ snippet, snippetHash: snippet || null, fingerprint: JSON.stringify(fields), formerIdentity: null },
  ...{ isPresent: true, userStatus: 'open', trackerIds: [], joinedIds: [] },
  ...fields,
});

/** For each result, the index of the known finding that it is, with `?` if that needs a review, or `new`. */
function matched(before, now, isFile = true) {
  const [known, results] = [before.map(described), now.map(described)];
  const matches = match(results, known, { isFile });
  const nameOf = (found) => (found ? `${known.indexOf(found.known)}${found.needsReview ? '?' : ''}` : 'new');
  return results.map((result) => nameOf(matches.get(result))).join(' ');
}

const DISMISSED = { userStatus: 'false_positive' };
const at = (line, fields) => ({ line, ...fields });
const hashed = (anchor, line, fields) => ({ anchor, line, ...fields });
const BUCKET = 'resource "aws_s3_bucket" "files" {\n';
const checkov = (snippet) => ({ tool: 'checkov', anchor: snippet, snippet });

describe('code', () => {
  test.each([
    ['a moved line', [at(3, DISMISSED)], [at(9)], '0'],
    ['twins that both moved', [at(3, DISMISSED), at(5)], [at(13), at(15)], '0 1'],
    ['a twin below', [at(3, DISMISSED)], [at(3), at(9)], '0 new'],
    ['a twin above, which moves it', [at(3, DISMISSED)], [at(1), at(4)], 'new new'],
    ['a twin above an open one', [at(3)], [at(1), at(4)], '0 new'],
    ["a twin that moves into a dismissed one's line", [at(3, DISMISSED), at(4)], [at(3)], '1'],
    ['one of two dismissed twins', [at(3, DISMISSED), at(9, DISMISSED)], [at(8)], '0'],
    ['twins after a file that lacked them', [at(3, { ...DISMISSED, isPresent: false })], [at(3)], '0'],
    ['another line, long after', [at(3, { ...DISMISSED, isPresent: false })], [at(70)], 'new'],
    [
      'another message in its place',
      [at(3, { ...DISMISSED, message: 'a' })],
      [at(3, { message: 'b' })],
      'new',
    ],
    ['an open one that is reworded', [at(3, { message: 'a' })], [at(3, { message: 'b' })], '0'],
    [
      'messages that swap ranks',
      [at(3, { message: 'a' }), at(5, { message: 'b' })],
      [at(3, { message: 'b' })],
      '1',
    ],
    ['a line in its message', [{ ...DISMISSED, message: 'See line 3' }], [{ message: 'See line 8' }], '0'],
    [
      'a fingerprint that changes',
      [{ ...DISMISSED, anchor: 'x', snippet: 'f(a)' }],
      [{ anchor: 'y', snippet: 'f(a)' }],
      '0',
    ],
    [
      'a fingerprint that outlasts an edit',
      [{ anchor: 'x', snippet: 'f(a)' }],
      [{ anchor: 'x', snippet: 'f( a )' }],
      '0',
    ],
    ['another fingerprint, with nothing else to go by', [hashed('x', 3, DISMISSED)], [hashed('y', 4)], '0'],
    ['another fingerprint and message', [hashed('x', 3)], [hashed('y', 3, { message: 'b' })], 'new'],
    [
      'another fingerprint, and no message',
      [hashed('x', 3, { message: '' })],
      [hashed('y', 3, { message: '' })],
      'new',
    ],
    ['another fingerprint, long after', [hashed('x', 3, { isPresent: false })], [hashed('y', 3)], 'new'],
    [
      'two other fingerprints for one',
      [hashed('x', 3, DISMISSED)],
      [hashed('y', 3), hashed('z', 9)],
      'new new',
    ],
    [
      'other fingerprints that moved as one',
      [hashed('w', 3, DISMISSED), hashed('x', 9)],
      [hashed('y', 5), hashed('z', 11)],
      '0 1',
    ],
    [
      'other fingerprints that moved apart',
      [hashed('w', 3, DISMISSED), hashed('x', 9)],
      [hashed('y', 9), hashed('z', 40)],
      '1 new',
    ],
    [
      'another fingerprint above one that stays',
      [hashed('w', 3, DISMISSED), hashed('x', 9)],
      [hashed('y', 4), hashed('x', 10)],
      '0 1',
    ],
    [
      'another fingerprint that has passed one that stays',
      [hashed('w', 3, DISMISSED), hashed('x', 9)],
      [hashed('x', 8), hashed('y', 40)],
      '1 new',
    ],
    [
      "fingerprints that are lines' own",
      [at(3, { ...DISMISSED, anchor: 'l3', snippet: 'f(a)' })],
      [at(3, { anchor: 'l3', snippet: 'f(b)' }), at(4, { anchor: 'l4', snippet: 'f(a)' })],
      'new 0',
    ],
    [
      'a result that is only for review',
      [{ anchor: 'x', snippet: 'f' }],
      [{ anchor: 'review/x', snippet: 'f' }],
      'new',
    ],
    [
      'an edited resource',
      [{ ...DISMISSED, ...checkov(`${BUCKET}}`) }],
      [checkov(`${BUCKET}  tags = {}\n}`)],
      '0',
    ],
    ['another resource', [checkov(`${BUCKET}}`)], [checkov('resource "aws_s3_bucket" "logs" {\n}')], 'new'],
    [
      'an edited manifest',
      [checkov('kind: Pod\nmetadata:\n  name: web\n')],
      [
        checkov('kind: Pod\nmetadata:\n  name: db\n'),
        checkov('kind: Pod\nmetadata:\n  name: web\n  labels: {}\n'),
      ],
      'new 0',
    ],
    [
      'a package that a tool reports as code',
      [{ anchor: 'x', vulnerabilityIds: ['CVE-2030-1'], message: 'alpha 1.0 is vulnerable' }],
      ['beta 1.0', 'alpha 1.1'].map((name) => ({
        anchor: 'x',
        vulnerabilityIds: ['CVE-2030-1'],
        message: `${name} is vulnerable`,
      })),
      'new 0',
    ],
  ])('%s', (_, before, now, expected) => {
    expect(matched(before, now)).toBe(expected);
  });
});

describe('secrets', () => {
  const secret = (anchor, line, fields) => ({ anchor, line, snippet: '[redacted]', ...fields });

  test.each([
    ['another in the same place', secret('secret/a', 3), secret('secret/b', 3), 'new'],
    ['the same elsewhere', secret('secret/a', 3), secret('secret/a', 9), '0'],
    ['a masked one in the same text', secret('masked/a', 3), secret('masked/a', 9), '0'],
    ['a masked one in other text', secret('masked/a', 3), secret('masked/b', 3), 'new'],
    ['a masked one with no text, on its line', secret('masked/', 3), secret('masked/', 3), '0'],
    ['a masked one with no text, elsewhere', secret('masked/', 3), secret('masked/', 9), 'new'],
  ])('%s', (_, before, now, expected) => {
    expect(matched([{ ...before, ...DISMISSED }], [now])).toBe(expected);
    expect(matched([{ ...before, ...DISMISSED }], [now], false)).toBe(expected);
  });

  test("an engine's secret does not inherit a dismissal with the rank of one that has gone", () => {
    const before = [secret('masked/', 3, DISMISSED), secret('masked/#2', 9)];
    expect(matched(before, [secret('masked/', 8)], false)).toBe('1');
  });

  test("an engine's secret that was stored with only its rank needs a review", () => {
    expect(matched([secret('#1', 3)], [secret('masked/a', 3)], false)).toBe('0?');
  });
});

describe('packages', () => {
  const flaw = (name, ...vulnerabilityIds) => ({
    packageName: name,
    anchor: name,
    rule: vulnerabilityIds[0],
    vulnerabilityIds,
  });

  test.each([
    ['an advisory that gains a CVE', [flaw('a', 'G1')], [flaw('a', 'C1', 'G1')], '0'],
    ["another package's", [flaw('a', 'G1')], [flaw('b', 'C1', 'G1')], 'new'],
    ['two CVEs of one advisory', [flaw('a', 'C1', 'DSA')], [flaw('a', 'C2', 'DSA')], 'new'],
    [
      'an advisory that is split',
      [flaw('a', 'G1')],
      [flaw('a', 'C1', 'G1'), flaw('a', 'C2', 'G1')],
      'new new',
    ],
  ])('%s', (_, before, now, expected) => {
    expect(matched(before, now)).toBe(expected);
  });
});

describe('findings stored under a former identity', () => {
  const formerly = (anchor) => ({ formerIdentity: { ...described({}), anchor } });
  const stored = (anchor, name) => ({ anchor, message: `Package: ${name}\nInstalled Version: 1.0` });
  const found = (anchor, name) => ({
    ...stored(name, name),
    packageName: name,
    rule: 'CVE',
    ...formerly(anchor),
  });

  test.each([
    ['packages, by their names', [stored('#1', 'a'), stored('#2', 'a-b')], [found('#1', 'a-b')], '1'],
    [
      'versions of which one was dismissed',
      [
        { ...stored('#1', 'a'), ...DISMISSED },
        { anchor: '#2', message: 'Package: a\nInstalled Version: 2.0' },
      ],
      [found('#1', 'a')],
      '1',
    ],
    ['another package in the same order', [stored('#1', 'a')], [found('#1', 'b')], 'new'],
    ['a secret, by its order', [{}], [{ anchor: 'secret/a', ...formerly('#1') }], '0?'],
    ['the only result with its message', [{}], [{ packageName: 'a', anchor: 'a', ...formerly('#1') }], '0'],
    [
      'rows that were findings of their own',
      [{ isCode: false, anchor: 'CVE-1' }],
      [
        {
          isCode: false,
          anchor: 'host',
          formerIdentity: { ...formerly('CVE-1').formerIdentity, isOneOfSeveral: true },
        },
      ],
      '0?',
    ],
    ["a secret, by its commit's hash", [{ anchor: 'c0' }], [{ anchor: 'secret/a', ...formerly('c0') }], '0'],
    [
      'secrets that share a commit',
      [{ anchor: 'c0' }, { anchor: 'c0#2' }],
      [
        { anchor: 'secret/a', ...formerly('c0') },
        { anchor: 'secret/b', ...formerly('c0#2') },
      ],
      '0? 1?',
    ],
    [
      'results that were merged',
      [{ isCode: false, anchor: null }],
      ['admin', 'backup'].map((anchor) => ({ isCode: false, anchor, ...formerly(null) })),
      '0? new',
    ],
  ])('%s', (_, before, now, expected) => {
    expect(matched(before, now)).toBe(expected);
  });
});

describe("a tracker's ids", () => {
  const page = (ids, fields) => ({ isCode: false, anchor: null, trackerIds: ids.split(''), ...fields });
  test.each([
    ['a twin that takes the plain identity', [page('2')], [page('1'), page('2', { anchor: '2' })], 'new 0'],
    ['a twin alone', [page('2')], [page('1')], 'new'],
    ['a twin in code', [at(3, { trackerIds: ['2'] })], [at(3, { trackerIds: ['1'] })], 'new'],
    ['another title and place', [page('1')], [page('1', { rule: 'xss', location: '/b' })], '0'],
    ["another tracker's number", [page('1')], [page('1', { tool: 'zap', rule: 'xss' })], 'new'],
    ["a tool's finding", [page('2'), page('')], [page('1')], '1'],
    ["the tool's own result", [page('1')], [page('')], '0'],
    ['the original of a duplicate that stood in', [page('2')], [page('1', { joinedIds: ['2'] })], '0'],
    ['a duplicate that is one no more', [page('12')], [page('2'), page('1')], 'new 0'],
  ])('%s', (_, before, now, expected) => {
    expect(matched(before, now)).toBe(expected);
  });
});
