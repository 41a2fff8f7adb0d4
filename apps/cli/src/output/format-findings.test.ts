import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from '@jest/globals';
import picocolors from 'picocolors';
import stringWidth from 'string-width';
import { formatFindings } from './format-findings.js';

function finding(
  severity,
  title,
  path,
  { cweId = null, parameter = null, count = 1, host = 'shop.test' } = {},
) {
  const affectedUrl = `https://${host}${path}`;
  const locations = Array.from({ length: count }, (_, n) => affectedUrl + (n || ''));
  return { severity, title, affectedUrl, locations, cweId, matchedOn: { parameter } };
}

const FINDINGS = [
  finding('info', 'Server version is disclosed', '/'),
  finding('medium', 'No Content-Security-Policy', '/', { cweId: 'CWE-693', count: 13 }),
  finding('critical', 'Environment file is exposed', '/.env', { cweId: 'CWE-538' }),
  finding('medium', 'Input is reflected', '/search?q=probe', { cweId: 'CWE-79', parameter: 'q' }),
];

const AWKWARD = [
  ...FINDINGS,
  finding('high', '跨站脚本攻击 🔥'.repeat(20), `/${'long/'.repeat(60)}`, {
    parameter: 'p'.repeat(200),
    count: 100,
  }),
  { ...finding('low', 'In code', '/', { parameter: '名'.repeat(40) }), affectedUrl: '文件/'.repeat(60) },
];

const linesOf = (findings, width, color = false) =>
  formatFindings(findings, { colors: picocolors.createColors(color), width }).split('\n');

it('aligns findings, worst first, above their counts', () => {
  expect(linesOf(FINDINGS, 100)).toEqual([
    'SEVERITY  FINDING                      WHERE        CWE',
    'critical  Environment file is exposed  /.env        CWE-538',
    'medium    No Content-Security-Policy   / +12        CWE-693',
    'medium    Input is reflected           /search (q)  CWE-79',
    'info      Server version is disclosed  /',
    '',
    '4 findings on https://shop.test: 1 critical, 2 medium, 1 info',
  ]);
});

it('gives each finding two lines in a narrow terminal', () => {
  expect(linesOf([FINDINGS[3]], 32)).toEqual([
    'medium    Input is reflected',
    '          CWE-79  /search (q)',
    '',
    '1 finding on https://shop.test:',
    '1 medium',
  ]);
});

it('names the hosts when they differ', () => {
  const text = linesOf([FINDINGS[2], finding('low', 'Other', '/a', { host: 'api.test' })], 100).join('\n');
  expect(text).toMatch(/shop\.test\/\.env.*api\.test\/a.*\n2 findings: 1 critical, 1 low$/s);
});

it('says so when there are none', () => {
  expect(linesOf([], 80)).toEqual(['No findings.']);
});

it.each([5, 20, 59, 60, 80, 200])('fits %i columns, in colour or not', (width) => {
  const plain = linesOf(AWKWARD, width);
  expect(Math.max(...plain.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
  expect(linesOf(AWKWARD, width, true).map(stripVTControlCharacters)).toEqual(plain);
});

it('cuts a long path rather than what follows it', () => {
  expect(linesOf(AWKWARD, 120)[2]).toMatch(/\/long.*… \(p+…p+\) \+99$/);
});

describe('findings with one title', () => {
  const at = (affectedUrl, matchedOn, locations = [affectedUrl]) => ({
    severity: 'low',
    title: 'Same',
    affectedUrl,
    locations,
    matchedOn,
    cweId: null,
  });
  const inCode = (file, lines, anchor) =>
    at(
      file,
      { anchor },
      lines.map((line) => `${file}:${line}`),
    );
  const placesOf = (findings, width = 100) =>
    linesOf(findings, width)
      .slice(1, -2)
      .map((line) => line.replace(/^low +Same +/, ''));

  it('differ by line, and by anchor only where they share one', () => {
    const hash = '0123456789abcdef0123456789abcdef';
    expect(
      placesOf([
        inCode('src/a.js', [3, 40, 41], '#1'),
        inCode('src/a.js', [9], hash),
        inCode('src/a.js', [9], `${hash}#2`),
        at('package.json', { anchor: 'lodash' }),
        at('package.json', { anchor: 'lodash' }),
      ]),
    ).toEqual([
      'src/a.js:3 +2',
      'src/a.js:9 [012345…bcdef]',
      'src/a.js:9 [012345…def#2]',
      'package.json',
      'package.json',
    ]);
  });

  it('differ by method and parameter, however long', () => {
    const inputs = [
      ['GET', 'q'],
      ['POST', 'q'],
      ['DELETE', null],
      [null, 'form[billing][address][city]'],
      [null, 'form[billing][address][name]'],
    ];
    expect(
      placesOf(inputs.map(([method, parameter]) => at('https://shop.test/s', { method, parameter }))),
    ).toEqual(['/s (q)', '/s (POST q)', '/s (DELETE)', '/s (form[bil…][city])', '/s (form[bil…][name])']);
  });

  it("keep a file's name and line when its path is cut", () => {
    expect(placesOf([inCode(`${'deep/'.repeat(30)}Pay.java`, [120, 188])], 80)).toEqual([
      expect.stringMatching(/^….*\/Pay\.java:120 \+1$/),
    ]);
  });
});

it('uses colour only when asked', () => {
  expect(linesOf(FINDINGS, 80, true).join('')).toContain('\u001b[');
  expect(linesOf(FINDINGS, 80, false).join('')).not.toContain('\u001b');
});

it('gives scanned text no control of the terminal', () => {
  const text = 'a\u001b[2J\r\n\u202Eb';
  const lines = linesOf(
    [{ ...finding('low', text, '/', { parameter: text, cweId: text }), affectedUrl: text }],
    100,
  );

  expect(lines).toHaveLength(4);
  expect(lines.join('')).not.toMatch(/[\p{Cc}\u202E]/u);
});
