// `npm run docs:write`: fills in each generated part of the manual. With `--check`, it names the stale pages.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../bootstrap/repository.mjs';
import * as contracts from './contracts.mjs';
import { paragraphs } from './markdown.mjs';
import * as product from './product.mjs';

/** @type {Record<string, () => string>} */
const PARTS = { ...contracts, ...product };
const MARKED_PART = /<!-- generated: (\w+) -->.*?<!-- end generated -->/gs;

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });

/** @param {string} name */
function render(name) {
  if (!PARTS[name]) throw new Error(`Nothing generates "${name}".`);
  return paragraphs(
    `<!-- generated: ${name} -->\n<!-- prettier-ignore-start -->`,
    PARTS[name](),
    '<!-- prettier-ignore-end -->\n<!-- end generated -->',
  );
}

const folder = join(ROOT, 'docs/reference');
for (const page of readdirSync(folder)) {
  const before = readFileSync(join(folder, page), 'utf8');
  const after = before.replace(MARKED_PART, (_, /** @type {string} */ name) => render(name));
  if (after === before) continue;
  if (values.check) {
    console.error(`docs/reference/${page} is out of date. Run \`npm run docs:write\`.`);
    process.exitCode = 1;
  } else {
    writeFileSync(join(folder, page), after);
  }
}
