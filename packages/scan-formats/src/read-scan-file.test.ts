import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { IMPORT_FORMATS, reportedFinding } from '@sortie/contracts';
import fc from 'fast-check';
import { FileError, readScanFile } from './index.js';
import { HEAD_LENGTH } from './limits.js';
import { formatsOf, toHead } from './read-scan-file.js';
import { identityOf, read, refusalOf } from './test-support/read.js';
import { nucleiResult, sample, SECRETS } from './test-support/samples.js';

const utf16 = (text) => Buffer.from(text.replace('UTF-8', 'UTF-16'), 'utf16le');

const WAYS_TO_SAVE = {
  gzipped: (text) => gzipSync(text),
  'with a byte-order mark': (text) => `\uFEFF${text}`,
  'as UTF-16': (text) => utf16(`\uFEFF${text}`),
  'as big-endian UTF-16': (text) => utf16(`\uFEFF${text}`).swap16(),
  'as UTF-16, gzipped': (text) => gzipSync(utf16(`\uFEFF${text}`)),
  'as Windows-1252': (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
  'with a wrong declaration': (text) => text.replace('UTF-8', 'ISO-8859-2'),
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with blank lines round it': (text) => `\n\n${text}\n\n`,
  'with no last line end': (text) => text.trimEnd(),
};

const FRAGMENTS = [...'{}[]<>",:;&\\\n\0\uFEFF', 'null', '[]', '{}', '-1', '1e999', '\\ud800', '&#0;', '<a>'];

describe.each(IMPORT_FORMATS)('%s', (format) => {
  const text = sample(format);

  test('is recognised, and gives valid results', async () => {
    const file = await read(text);
    expect(file).toMatchObject({ format, parsed: 3, warnings: [] });
    expect(file.results).toHaveLength(3);
    for (const result of file.results) expect(result).toMatchObject(reportedFinding.parse(result));
  });

  test('is detected by no other format', () => {
    expect(formatsOf(toHead(text))).toEqual([format]);
  });

  test('gives away no secret', async () => {
    const output = JSON.stringify(await read(text));
    expect(SECRETS.filter((secret) => output.includes(secret))).toEqual([]);
  });

  test.each(Object.entries(WAYS_TO_SAVE))('is the same file %s', async (_, save) => {
    const { results, digest, tools } = await read(text);
    expect(await read(save(text), { chunkSize: 7 })).toMatchObject({ results, digest, tools });
  });

  test('has the same findings and digest in any order', async () => {
    const findingsOf = ({ results }) => results.map((one) => identityOf(one) + one.severity).sort();
    const [original, reordered] = [await read(text), await read(sample(`${format}-reordered`))];
    expect(findingsOf(reordered)).toEqual(findingsOf(original));
    expect(reordered.digest).toBe(original.digest);
  });

  test('has another digest when a word changes', async () => {
    expect((await read(text.replace(/[cC]afé/, 'bar'))).digest).not.toBe((await read(text)).digest);
  });

  test('is refused when it is cut short', async () => {
    const cut = text.slice(0, format === 'csv' ? -20 : -5);
    expect(await refusalOf(cut)).toMatch(/^invalid_file: At line \d+.*cut short/);
    expect(await refusalOf(gzipSync(text).subarray(0, -12))).toMatch(/^invalid_file: At byte.*cut short/);
  });

  test("passes on the caller's error unchanged", async () => {
    const error = new Error('The database is full');
    const onResult = () => {
      throw error;
    };
    await expect(read(text, { onResult })).rejects.toBe(error);
  });

  async function expectResultsOrFileError(file, chunkSize) {
    const outcome = await read(file, { chunkSize }).catch((error) => ({ error }));
    if (outcome.error) {
      if (!(outcome.error instanceof FileError)) throw outcome.error;
      expect(SECRETS.filter((secret) => outcome.error.message.includes(secret))).toEqual([]);
    } else {
      expect(outcome.results).toHaveLength(outcome.parsed);
      for (const result of outcome.results) reportedFinding.parse(result);
    }
  }

  test('gives valid results or a FileError, however it is damaged', async () => {
    const edit = fc.record({
      at: fc.noBias(fc.nat(text.length)),
      removed: fc.oneof(fc.nat(3), fc.nat(text.length)),
      added: fc.oneof(fc.constantFrom(...FRAGMENTS), fc.string({ unit: 'binary', maxLength: 3 })),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 2 }), fc.integer({ min: 16, max: 999 }), (edits, size) => {
        const apply = (file, { at, removed, added }) => file.slice(0, at) + added + file.slice(at + removed);
        return expectResultsOrFileError(edits.reduce(apply, text), size);
      }),
      { seed: 3, numRuns: 200 },
    );
  });

  test('gives valid results or a FileError, whatever a field holds', async () => {
    const fields = [...text.matchAll(/(?<=": ?)(?:"(?:[^"\\]|\\.)*"|\d+)|(?<=>)[^<\n]+|(?<=,)[\w.]+(?=,)/g)];
    const value = fc.oneof(
      fc.json({ maxDepth: 2 }),
      fc.constantFrom('" "', '"\\u0000"', '"__proto__"', '"a:@"'),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...fields), value, ({ 0: old, index }, added) =>
        expectResultsOrFileError(text.slice(0, index) + added + text.slice(index + old.length)),
      ),
      { seed: 3, numRuns: 150 },
    );
  });
});

test.each([
  ['nuclei-jsonl', 'nuclei-json'],
  ['nuclei-json', 'nuclei'],
  ['zap-xml', 'zap'],
  ['sarif', 'json'],
])('reads %s that is said to be %s', async (format, hint) => {
  expect(await read(sample(format), { format: hint })).toMatchObject({ format });
});

test.each([
  [sample('zap-json'), 'sarif', 'ZAP JSON'],
  [sample('csv'), 'json', 'CSV'],
  [sample('burp-xml'), 'zap', 'Burp XML'],
  ['', 'csv', 'an empty file'],
])('says what a file looks like when the hint is wrong (%#)', async (file, format, name) => {
  expect(await refusalOf(file, { format })).toContain(`given as ${format}, but the file looks like ${name}.`);
});

test('the digest ignores spacing, and notices a time or values that have changed places', async () => {
  const digestOf = async (file) => (await read(file)).digest;
  const at = (timestamp) => [nucleiResult({ timestamp })];
  const rows = (first, second) => `Title,Severity\nA,${first}\nB,${second}\n`;

  expect(await digestOf(JSON.stringify(at('10:20'), null, 4))).toBe(await digestOf(at('10:20')));
  expect(await digestOf(at('20:10'))).not.toBe(await digestOf(at('10:20')));
  expect(await digestOf(rows('Low', 'High'))).not.toBe(await digestOf(rows('High', 'Low')));
});

test('repairs and cuts text, after masking it', async () => {
  const { results } = await read([
    nucleiResult({
      info: {
        name: 'a\0b\uD800',
        severity: 'low',
        description: `${'x'.repeat(65_520)} k3y9f8e7d6c5b4a3k3y9`,
      },
      'matched-at': `https://ann:pw@shop.test/${'a'.repeat(20_000)}`,
      request: 'Cookie: sid=k3y9f8e7d6c5b4a3k3y9',
    }),
  ]);
  expect(results[0].title).toBe('a\uFFFDb\uFFFD');
  expect(results[0].description).toMatch(/x \[redacted\]$/);
  expect(results[0].affectedUrl).toMatch(/^https:\/\/shop\.test\/a{16365}…$/);
});

test.each([
  ['Title,Url\n\x1B[1;31mOld\x1B[0m \x1B]8;;https://a.test\x07server\x1B(B,a\n', 'Old server'],
  ['Title,Rule Id\n\x1B[0m,old-server\n', 'old-server'],
  ['<issues><issue><name>\x1B[31mOld [1m]&#27;[0m</name></issue></issues>', 'Old [1m]'],
])('drops the terminal codes from the title in %j', async (file, title) => {
  expect((await read(file)).results).toMatchObject([{ title }]);
});

describe.each([
  ['UTF-8', (text) => Buffer.from(text), []],
  ['Windows-1252', (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1'), ['not_utf8']],
])('%s with no byte-order mark', (_, save, warningCodes) => {
  const withTitle = (title, before = '') => save(`Url,Severity,Title\n${before}a,low,${title}`);

  test.each([...'éüñßø€'])('is read right from one %s, the last letter of a short file', async (letter) => {
    expect(await read(withTitle(`A${letter}`))).toMatchObject({
      results: [{ title: `A${letter}` }],
      warningCodes,
    });
  });

  test('is read right after megabytes of ASCII', async () => {
    const { results } = await read(withTitle('Café', `a,low,${'x'.repeat(50_000)}\n`.repeat(50)));
    expect(results.at(-1).title).toBe('Café');
  });

  test.each([0, 1, 2])('is read right wherever its chunks cut a letter (%i)', async (shift) => {
    const file = await read(withTitle('x'.repeat(shift) + '€'.repeat(3 * HEAD_LENGTH)));
    expect(file).toMatchObject({ results: [{ title: expect.stringMatching(/^x*€+…$/) }], warningCodes });
  });
});

const LONG = 'x'.repeat(HEAD_LENGTH);

test.each([
  ['nuclei-jsonl', { 'matched-at': 'shop.test', response: LONG, 'template-id': 'a' }],
  ['sarif', { $schema: 'https://json.schemastore.org/sarif-2.1.0', properties: { LONG }, runs: [] }],
  ['zap-json', { site: { alerts: [{ desc: LONG, name: 'A' }] } }],
  [
    'sortie-json',
    {
      exportedAt: '',
      findings: [{ evidence: LONG, title: 'A', tool: 'a' }],
      format: 'sortie-findings',
      version: 1,
    },
  ],
])('detects %s whose keys are sorted, though an early value is long', async (format, file) => {
  expect(await read(file)).toMatchObject({ format });
});

test.each([
  ['nuclei-jsonl', '{', '{"timestamp":"2030-01-01T10:20:00Z",'],
  ['sarif', '"results"', '"invocations":[{"endTimeUtc":"2030-01-01T10:20:00Z"}],"results"'],
  ['zap-json', '{', '{"@generated":"Tue, 1 Jan 2030 10:20:00",'],
  ['zap-xml', '<OWASPZAPReport', '<OWASPZAPReport generated="Tue, 1 Jan 2030 10:20:00"'],
  ['burp-xml', '<issues ', '<issues exportTime="Tue Jan 01 10:20:00 UTC 2030" '],
  ['sortie-json', '{', '{"exportedAt":"2030-01-01T10:20:00Z",'],
])('tells whether %s says when it was made', async (format, undated, dated) => {
  expect(await read(sample(format))).toMatchObject({ isDated: false });
  expect(await read(sample(format).replace(undated, dated))).toMatchObject({ isDated: true });
});

test('reads XML after a comment', async () => {
  expect((await read(`<!-- Licence -->\n\n${sample('zap-xml')}`)).parsed).toBe(3);
});

test('closes a source that it refuses, and passes on the error of one that fails', async () => {
  const options = { defaultUrl: 'https://shop.test/', onResult: () => undefined };
  const source = Readable.from(Array(9).fill(Buffer.alloc(65_536, '%PDF-')));
  await expect(readScanFile(source, options)).rejects.toThrow('PDF');
  expect(source.destroyed).toBe(true);

  const error = new Error('The disk is gone');
  async function* failing() {
    yield gzipSync(' '.repeat(100_000), { level: 0 }).subarray(0, -100);
    throw error;
  }
  await expect(readScanFile(failing(), options)).rejects.toBe(error);
});

test.each([
  ['npm-audit-json', { vulnerabilities: {}, metadata: { vulnerabilities: { total: 0 } } }],
  ['semgrep-json', { version: '1.5', results: [] }],
  ['osv-json', { results: [] }],
  ['gitleaks-json', [{ RuleID: 'key', File: 'a', Match: 'key=plainword' }]],
  ['defectdojo-json', { findings: [{ title: 'A', severity: 'High' }] }],
  ['testssl-json', [{ id: 'TLS1', ip: 'a.test/192.0.2.1', severity: 'LOW', finding: 'offered', seen: 1 }]],
])('the least that %s can write is read as that, and as nothing else', async (format, file) => {
  expect(formatsOf(toHead(JSON.stringify(file)))).toEqual([format]);
  expect(await read(file)).toMatchObject({ format });
});
