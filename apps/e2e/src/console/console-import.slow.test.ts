import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { useConsole } from '../support/console.js';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { testWithBrowser } from '@sortie/harness/reports';

const platform = usePlatform({}, { also: ['scheduler', 'reporting'] });
const { signedIn } = useConsole(platform);
const own = useOneTarget(platform);

const csv = (severities, host = 'app.example') =>
  [
    'Title,Severity,Url',
    ...Object.entries(severities).map((cells) => `${cells.join()},https://${host}/`),
  ].join('\n');

async function dropping(content, category) {
  const tab = await signedIn(own.account, `/targets/${own.target.id}/import`);
  const path = join(tab.downloads, 'results.csv');
  await writeFile(path, content);
  await tab.sees('Drop a scanner’s file here');
  if (category) await tab.fill('Category', category);
  await tab.drop(path, await tab.page.$('::-p-text(file here)'));
  return tab;
}

async function expectImport(tab, outcome) {
  await tab.sees(`would give ${outcome}`);
  await tab.click('Import');
  await tab.sees(`Imported: ${outcome}`);
}

testWithBrowser("another host's file is previewed as it will be imported, with a warning", async () => {
  await own.import(csv({ A: 'high', B: 'high' }));
  const tab = await dropping(csv({ A: 'high', B: 'high' }, 'shop.example'));

  await tab.sees('Is this the right target?');
  await expectImport(tab, '2 new, 0 seen again, 0 reopened and 0 closed');
});

testWithBrowser('a file closes only the findings of the category that is typed', async () => {
  await own.import(csv({ A: 'high' }), { category: 'shop' });
  await own.import(csv({ B: 'high' }), { category: 'admin' });
  const tab = await dropping(csv({ C: 'high' }), 'shop');

  await tab.click(
    'Mark as fixed the open findings of the same tool and category that this file lacks',
    'checkbox',
  );
  await expectImport(tab, '1 new, 0 seen again, 0 reopened and 1 closed');
  expect((await own.finding('A')).userStatus).toBe('fixed');
});

testWithBrowser('an old file reopens and lowers nothing, unless force is chosen', async () => {
  const old = csv({ A: 'low', B: 'high' });
  await own.import(old);
  await own.import(csv({ A: 'critical' }), { closeMissing: true });
  const state = async () => [(await own.finding('A')).severity, (await own.finding('B')).userStatus];

  await expectImport(await dropping(old), '0 new, 2 seen again, 0 reopened and 0 closed');
  expect(await state()).toEqual(['critical', 'fixed']);

  const tab = await dropping(old);
  await tab.sees('imported before');
  await tab.isAccessible();
  await tab.click('Force this file', 'checkbox');
  await expectImport(tab, '0 new, 2 seen again, 1 reopened and 0 closed');
  expect(await state()).toEqual(['low', 'open']);
});

testWithBrowser('a preview that has gone out of date is shown again, and nothing is imported', async () => {
  const tab = await dropping(csv({ A: 'high', B: 'high' }));
  await tab.sees('2 new');
  await own.import(csv({ A: 'high' }));

  tab.expects(/^409 POST .*\/imports$/);
  await tab.click('Import');
  await tab.sees('Nothing was imported');
  expect(Object.keys(await own.states())).toEqual(['A']);
  await expectImport(tab, '1 new, 1 seen again, 0 reopened and 0 closed');
});
