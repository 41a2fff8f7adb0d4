import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { MAX_FEED_BYTES } from '@sortie/contracts';
import { aFileOfEachFeed, epssFile, kevFile } from '@sortie/harness/feed-files';
import { hasPublicData, publicDataPath } from '@sortie/testing';
import readFeed from './worker.js';

const FILES = aFileOfEachFeed();
const NAMES = Object.keys(FILES);
const read = (name, file) => readFeed({ name, bytes: Buffer.from(file) });

test.each(NAMES)('%s reads alike gzipped, or with a byte-order mark and Windows line ends', (name) => {
  const plain = read(name, FILES[name]);
  expect(plain.reading.entries).toBe(1);
  expect(read(name, gzipSync(FILES[name]))).toEqual(plain);
  expect(read(name, `\uFEFF${FILES[name].replaceAll('\n', '\r\n')}`)).toEqual(plain);
});

test.each(NAMES)("%s refuses another feed's file, an error page, and gzip that is cut short", (name) => {
  const causeOf = (file) => read(name, file).refusal.message;
  for (const other of NAMES.filter((each) => each !== name))
    expect(causeOf(FILES[other])).toMatch(/cannot be loaded/);
  expect(causeOf(' \n')).toMatch(/is empty/);
  expect(causeOf('<!doctype html><title>Sign in</title>')).toMatch(/is HTML/);
  expect(causeOf(gzipSync(FILES[name]).subarray(0, -9))).toMatch(/gzip data is damaged or cut short/);
});

test('a small file cannot unpack beyond the limit', () => {
  expect(read('epss', gzipSync(Buffer.alloc(MAX_FEED_BYTES + 1), { level: 1 })).refusal.code).toBe(
    'payload_too_large',
  );
});

const GOOD_ROW = ['CVE-2026-1', 0.12345, 0.98765];
const MANY_ROWS = Array.from({ length: 100 }, (_, at) => [`CVE-2026-${at + 1}`, 0.1, 0.98765]);

test.each([
  ['kev', kevFile([]), 'it lists no vulnerabilities'],
  ['kev', FILES.kev.slice(0, -2), 'its JSON is damaged or cut short'],
  ['kev', kevFile(['CVE-2026-1', 'hush']), 'entry 2 has no valid "cveID"'],
  ['kev', '{"vulnerabilities":[{"cveID":"CVE-2026-1"}]}', 'neither "catalogVersion" nor "dateReleased"'],
  ['kev', kevFile(['CVE-2026-1'], '2026-02-30'), 'it has no valid "dateReleased"'],
  ['epss', epssFile([]), 'it lists no vulnerabilities'],
  [
    'epss',
    epssFile([GOOD_ROW, ['CVE-2026-2', 1.5, 1]]),
    'line 4 has a score that is not a number from 0 to 1',
  ],
  ['epss', epssFile([['CVE-2026-2', '', 1]]), 'line 3 has a score that is not a number from 0 to 1'],
  ['epss', epssFile([['CVE-2026-2', 0, -0.1]]), 'line 3 has a percentile that is not a number from 0 to 1'],
  ['epss', epssFile([['CVE-2026-2', 0]]), 'line 3 does not have three cells'],
  ['epss', epssFile([GOOD_ROW, GOOD_ROW]), 'line 4 repeats an earlier CVE'],
  ['epss', epssFile(MANY_ROWS).slice(0, -3), 'cut short'],
  ['epss', epssFile([GOOD_ROW]).slice(0, -6), 'line 3 has a percentile that is not'],
  ['epss', epssFile([GOOD_ROW], '2026-02-30'), 'its score_date is not a date'],
  ['epss', 'cve,epss,percentile\nhush,0,0', 'line 2 does not start with a CVE'],
  ['retirejs', '{}', 'it lists no vulnerabilities'],
  ['retirejs', FILES.retirejs.replace('below', 'hush'), 'vulnerability 1 of library 1 has no valid "below"'],
])('bad %s file %# is refused with its cause', (name, file, cause) => {
  const { code, message } = read(name, file).refusal;
  expect([code, message]).toEqual(['invalid_file', expect.stringContaining(cause)]);
  expect(message).not.toContain('hush');
});

test('an EPSS score may have an exponent, and a whole last line needs no end', () => {
  const { reading } = read('epss', epssFile([['CVE-2026-2', '5e-05', '1.0'], GOOD_ROW]).trimEnd());
  expect(JSON.parse(reading.batches[0])).toEqual([
    { cve: 'CVE-2026-2', score: 0.00005, percentile: 1 },
    { cve: 'CVE-2026-1', score: 0.12345, percentile: 0.98765 },
  ]);
});

test('a small EPSS file needs no comment and no last line end, and then has no date', () => {
  const { reading } = read('epss', `cve,epss,percentile\n${GOOD_ROW}\nCVE-2026-2,0.1,0.5`);
  expect(reading).toMatchObject({ date: null, entries: 2 });
});

test('KEV needs no dates, and a repeated CVE keeps its earliest', () => {
  const days = ['2026-02-02', '2026-02-01', undefined];
  const vulnerabilities = [
    { cveID: 'CVE-2026-1' },
    ...days.map((dateAdded) => ({ cveID: 'CVE-2026-2', dateAdded })),
  ];
  const { reading } = read('kev', JSON.stringify({ catalogVersion: '1', vulnerabilities }));
  expect(reading).toMatchObject({ date: null, entries: 2 });
  expect(JSON.parse(reading.batches[0]).map(({ added_on }) => added_on)).toEqual([null, '2026-02-01']);
});

test("Retire.js's patterns are kept, and its JavaScript is not", () => {
  const { widgets } = JSON.parse(read('retirejs', FILES.retirejs).reading.content);
  expect(Object.keys(widgets.extractors)).toEqual(['filename']);
});

(hasPublicData ? test : test.skip)('the published files are read', () => {
  const readPublic = (name, file) => read(name, readFileSync(publicDataPath(`feeds/${file}`))).reading;
  expect(readPublic('kev', 'known_exploited_vulnerabilities.json')).toMatchObject({
    date: '2025-08-25',
    entries: 100,
  });
  expect(readPublic('epss', 'epss_scores.csv')).toMatchObject({ date: '2026-08-09', entries: 199 });
  expect(readPublic('retirejs', 'jsrepository-v4.json')).toMatchObject({ date: null, entries: 723 });
});
