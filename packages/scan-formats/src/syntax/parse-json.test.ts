import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseJson } from './parse-json.js';

/** What the handlers were given, and the refusal if there was one. */
async function parse(parts) {
  const items = [];
  const note = (path) => (item) => void items.push({ path, ...JSON.parse(JSON.stringify(item)) });
  const paths = ['$.runs.*.results.*', '$.runs.*.tool', '$.*'].slice(
    0,
    parts.join('').startsWith('[') ? 3 : 2,
  );
  const handlers = Object.fromEntries(paths.map((path) => [path, note(path)]));
  const refusal = await parseJson(Readable.from(parts), handlers).catch(({ message }) => message);
  return { items, refusal };
}

const awkwardText = fc.string({ unit: fc.constantFrom('{', '}', '[', ']', '"', '\\', '\n', 'é', '😀', 'a') });
const value = fc.oneof(
  awkwardText,
  fc.integer(),
  fc.array(fc.dictionary(awkwardText, awkwardText, { maxKeys: 2 }), { maxLength: 2 }),
);
const objects = fc.array(fc.dictionary(awkwardText, value, { maxKeys: 3 }), { maxLength: 3 });
const document = fc.oneof(
  objects,
  fc.record({ runs: fc.array(fc.record({ tool: value, results: objects }), { maxLength: 2 }) }),
);

test('a file gives the same items, lines and refusal however it is divided', () =>
  fc.assert(
    fc.asyncProperty(
      document,
      fc.constantFrom(0, 2),
      fc.option(fc.nat(), { freq: 2 }),
      async (data, indent, lost) => {
        const characters = [...JSON.stringify(data, null, indent)];
        if (lost !== null) characters.splice(lost % characters.length, 1);
        const text = characters.join('');
        expect(await parse([text])).toEqual(await parse(text.split(/(?<=\{)/)));
      },
    ),
    { seed: 9, numRuns: 300 },
  ));
