import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { MAX_IMPORT_BYTES } from '@sortie/contracts';
import { unpack } from './input/unpack.js';
import { MAX_CSV_ROW_BYTES, MAX_CSV_ROWS, MAX_HELD_BYTES, MAX_RESULTS } from './limits.js';
import { refusalOf } from './test-support/read.js';
import { burpIssue, burpXml, nucleiResult, sample, sarif } from './test-support/samples.js';

test.each([
  ['an archive', 'PK\x03\x04'],
  ['a workbook or an office document', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['a PDF document', '%PDF-1.7'],
  ['an archive', gzipSync(gzipSync('[]'))],
  ['binary data', Buffer.from('\x01\x02\0')],
  ['binary data, or UTF-16 with no byte-order mark', Buffer.from('Title,Severity\nA,low', 'utf16le')],
  ['an HTML page', '<!doctype html><html lang=en>'],
  ['an HTML page', '<html lang=en><br>'],
  ['a Nessus report in the first version of its XML', '<?xml version="1.0"?><NessusClientData/>'],
  ["XML such as OpenVAS's", '<report id="1" extension="xml"/>'],
  ['XML of some other kind', '<feed/>'],
  ['XML of some other kind', '<issues/>'],
  ['XML of some other kind', '<issues><bug/></issues>'],
  ['a version of SARIF other than 2.1.0', { version: '1.0.0', runs: [{ results: [{}] }] }],
  ['a version of SARIF other than 2.1.0', { runs: [{ tool: { name: 'Old' } }], version: '2.0.0' }],
  ['JSON of some other kind', { findings: [{ title: 'From another tool' }] }],
  ['JSON of some other kind', [{}]],
  ["a scanner's console output", '[git-config] [http] [medium] https://shop.test/.git/config'],
  ['JSON with other text round it', '```json\n{}\n```'],
  ['text with no header row', 'Dear team,\nall is well.'],
])('names %s', async (name, file) => {
  expect(await refusalOf(file)).toContain(`unknown_format: The file looks like ${name}, which`);
});

const LINE = JSON.stringify(nucleiResult());
const LAUGHS = '<!DOCTYPE issues [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>\n<issues><issue>&b;</issues>';

test.each([
  ['line 2, column 8, the file is not valid JSON', '{\n  "é": oops\n}'],
  ['line 1, column 9, the file is not valid JSON', '{"a": 1 "b": 2}'],
  ['line 2001, column 2, the file is not valid JSON', `${`${LINE}\n`.repeat(2000)}[INF] Done`],
  ['line 2, a value is no part of the report', `${LINE}\n{"percent":50}`],
  ['line 2, a value is no part of the report', `${JSON.stringify(sarif([]))}\n${LINE}`],
  ['line 1, column 102, the file is nested more than 100 levels', '['.repeat(100_000)],
  ['line 1, column 315, the file is nested more than 100 levels', `<issues><issue>${'<a>'.repeat(100_000)}`],
  ['line 1, column 56, the DOCTYPE declares entities', LAUGHS],
  [
    'line 2, column 4, the file is not well-formed XML (unexpected close tag)',
    '<issues><issue><a>\n</b></issues>',
  ],
  ['line 1, column 20, the file is not well-formed XML (undefined entity)', '<issues><issue>&xxe;</issues>'],
  [
    'result 2 (line 12), an issue has no name',
    burpXml([burpIssue(), burpIssue({ name: '' }).replaceAll('\n', '')]),
  ],
  ['result 1 (line 1), a result has neither a title nor a rule id', sarif([{}])],
  ['the gzip data is damaged', Buffer.concat([gzipSync(sample('csv')).subarray(0, -8), Buffer.alloc(8)])],
])('says %s', async (words, file) => {
  const refusal = await refusalOf(file);
  expect(refusal).toMatch(/^invalid_file: At /);
  expect(refusal).toContain(words);
});

test.each([
  ['JSON', '{"response":"'],
  ['XML', '<issues><issue><name>'],
])('refuses one huge value in %s', async (_, opening) => {
  const file = opening + 'x'.repeat(MAX_HELD_BYTES + 100_000);
  expect(await refusalOf(file)).toMatch(/^payload_too_large: At line \d.*larger than 32 MiB/);
});

test('refuses one huge row in CSV', async () => {
  const file = `Title,Severity\n"${'x'.repeat(MAX_CSV_ROW_BYTES + 2)}`;
  expect(await refusalOf(file)).toContain('payload_too_large: At line 2, a row is larger than 4 MiB');
});

test.each(['\n', ',,\n'])('counts blank lines such as %j as rows of CSV', async (line) => {
  const file = `Title,Severity,Url\n${line.repeat(MAX_CSV_ROWS)}`;
  expect(await refusalOf(file)).toContain('payload_too_large: The file has more than 1,100,000 rows');
});

test('refuses too many values and too many results', async () => {
  expect(await refusalOf(`{"a":[${'0,'.repeat(2_000_000)}0]}`)).toContain('more than 2,000,000 values');
  expect(await refusalOf(sarif(Array(MAX_RESULTS + 1).fill({})))).toContain('more than 250,000 results');
});

test('refuses a small file that unpacks to too much', async () => {
  const member = gzipSync(Buffer.alloc(MAX_IMPORT_BYTES / 64));
  const unpacked = Readable.from(unpack(Readable.from(Array(65).fill(member))));
  await expect(unpacked.forEach(() => undefined)).rejects.toMatchObject({
    code: 'payload_too_large',
    message: expect.stringContaining('Once unpacked, the file is larger than 256 MiB'),
  });
});
