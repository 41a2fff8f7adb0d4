import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const PAGES = execFileSync('git', ['ls-files', '*.md'], { cwd: ROOT, encoding: 'utf8' }).trim().split('\n');

const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/^ *```.*?^ *```/gms, '');

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every relative link leads to a file, and to a heading if it names one', () => {
  const anchors = new Map(PAGES.map((page) => [page, anchorsOf(page)]));
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );

  expect(links).not.toEqual([]);
  expect(
    links.filter(({ file, anchor }) =>
      anchor ? !anchors.get(file)?.includes(anchor) : !existsSync(join(ROOT, file)),
    ),
  ).toEqual([]);
});

test("the manual's contents list every page", () => {
  const contents = proseOf('docs/README.md');
  const pages = PAGES.filter((page) => page.startsWith('docs/')).map((page) => page.slice('docs/'.length));

  expect(pages.filter((page) => !contents.includes(`](${page})`))).toEqual(['README.md']);
});

test('`npm run docs:write` has kept the reference current', () => {
  const check = spawnSync(process.execPath, [join(ROOT, 'infra/reference/write.mjs'), '--check']);

  expect({ status: check.status, stderr: String(check.stderr) }).toEqual({ status: 0, stderr: '' });
});
