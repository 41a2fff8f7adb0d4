import { describe, expect, test } from '@jest/globals';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import {
  aFinding,
  aScan,
  assessNow,
  BUILT_IN_SCANNER,
  NOW,
  RETEST,
  TOP_TEN,
} from '../test-support/evidence.js';
import { claimOf } from './claim.js';
import { drawBadge } from './draw-badge.js';

const EVERY_CATEGORY = Object.values(TOP_TEN);
const SETTINGS = { showScore: true, showFrameworks: ['owasp-top10', 'owasp-api-top10'] };
const summaryOf = (scan, findings = [aFinding(79)]) => assessNow(FRAMEWORKS, [scan], findings).summary;
const claimAfter = (scan, settings = SETTINGS, domain = 'app.example') =>
  claimOf(settings, domain, summaryOf(scan), NOW);

test('a score is rounded down and has its coverage, and an untested framework says so', () => {
  const { A02, A03, A07, A08, A09 } = TOP_TEN;
  const scan = aScan([A02, A03, A07, A08, A09]);
  expect(claimAfter(scan).figures.slice(1)).toMatchObject([
    { name: 'OWASP Top 10', value: '83/100 · 60% coverage' },
    { name: 'OWASP API Security Top 10', value: 'Not tested' },
  ]);
});

test('there is no score under 50% coverage', () => {
  const withoutLibraries = BUILT_IN_SCANNER.filter((cwe) => cwe !== 1395);
  const { figures } = claimAfter(aScan(withoutLibraries));
  expect(figures.map(({ value }) => value)).toEqual(
    Array(3).fill(expect.stringMatching(/^no score · [1-4]\d% coverage$/)),
  );
});

test('hidden scores are hidden for the frameworks too', () => {
  expect(claimAfter(aScan(EVERY_CATEGORY), { ...SETTINGS, showScore: false }).figures).toMatchObject([
    { name: 'OWASP Top 10', value: 'tested' },
    { name: 'OWASP API Security Top 10', value: 'partly tested' },
  ]);
});

describe.each(['light', 'dark', 'minimal'])('the %s style', (style) => {
  const isGrey = (svg) => svg.match(/#\w{6}/g).every((colour) => /^#(..)\1\1$/.test(colour));

  test('is in colour for 90 days after a full scan, and then grey and without scores', () => {
    const [current, old] = [89.9, 90].map((daysAgo) =>
      drawBadge(style, claimAfter(aScan(EVERY_CATEGORY, { daysAgo }))),
    );
    expect([isGrey(current), isGrey(old)]).toEqual([false, true]);
    expect(current).toMatch(/was security tested on 2025-12-31\..*OWASP Top 10: 90\/100/);
    expect(old).toContain('<title>app.example was last security tested on 2025-12-31</title>');
    expect(old).not.toContain('/100');
  });

  test('shows what was set aside beside a score', () => {
    const findings = [
      aFinding(79, 'high', 'false_positive'),
      aFinding(89, 'high', 'fixed', { manualRetest: RETEST }),
      aFinding(614, 'low', 'fixed'),
    ];
    const svg = drawBadge(
      style,
      claimOf(SETTINGS, 'app.example', summaryOf(aScan(EVERY_CATEGORY), findings), NOW),
    );
    expect(svg).toMatch(/>90\/100 · 100% coverage<.*>1 false positive, 1 manual retest<.*>1 unverified fix</);
  });

  test('is grey where there have been only imports and retests', () => {
    const svg = drawBadge(style, claimAfter(aScan([79], { isFull: false })));
    expect(isGrey(svg)).toBe(true);
    expect(svg).toMatch(/>not tested yet</i);
  });

  test('keeps a name as text, and has nothing that runs, loads or certifies', () => {
    const svg = drawBadge(style, claimAfter(aScan([79]), SETTINGS, '"><script>&\0'));
    expect(svg).toContain('&quot;&gt;&lt;script&gt;&amp;\uFFFD');
    expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(new Set(['svg', 'title', 'rect', 'path', 'text']));
    expect(svg).not.toMatch(/style|href|certif|complian/i);
  });
});

test('a long domain loses its start, and never its end', () => {
  const svg = drawBadge(
    'light',
    claimAfter(aScan([79]), SETTINGS, `bank.example.${'x'.repeat(40)}.other.example`),
  );
  expect(svg).toMatch(/>…x+\.other\.example<\/text>/);
});
