// `npm run api:write`: rewrites the published API documents, unless a client of those on disk would break.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildAsyncApiDocument, buildOpenApiDocument } from '@sortie/gateway';
import { asyncApiBreaks, openApiBreaks } from '@sortie/testing';
import { readJson, ROOT } from '../bootstrap/repository.mjs';

const { values } = parseArgs({ options: { corrected: { type: 'boolean' } } });

/**
 * @template Document
 * @param {string} name
 * @param {object} document
 * @param {(before: Document, after: Document) => string[]} findBreaks
 */
function compare(name, document, findBreaks) {
  const path = join(ROOT, 'docs', name);
  const text = `${JSON.stringify(document, null, 1)}\n`;
  /** @type {unknown} */
  const after = JSON.parse(text);
  return {
    path,
    text,
    breaks: findBreaks(/** @type {Document} */ (readJson(path)), /** @type {Document} */ (after)),
  };
}

const files = [
  compare('openapi.json', buildOpenApiDocument(), openApiBreaks),
  compare('asyncapi.json', buildAsyncApiDocument(), asyncApiBreaks),
];
const breaks = files.flatMap((file) => file.breaks);
for (const phrase of breaks) console.error(phrase);

if (breaks.length > 0 && !values.corrected) {
  console.error(
    '\nThese would break clients, so nothing was written. If the document was wrong and the product has not changed, add `-- --corrected`.',
  );
  process.exitCode = 1;
} else {
  for (const { path, text } of files) writeFileSync(path, text);
}
