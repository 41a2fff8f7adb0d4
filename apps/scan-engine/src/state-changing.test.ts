import { expect, test } from '@jest/globals';
import { actionOf } from './state-changing.js';
import { scan } from './test-support/engine.js';
import { file, linksTo, startSite } from './test-support/site.js';

test.each([
  'reset-password?q=a',
  'password/reset',
  'posts/create',
  'blog/how-to-enable-2fa?q=a',
  'drop-points?city=1',
  'deleted-items',
  'listDeletedItems',
  'presets/dropdown/banner',
  'assets/DeleteDialog-a1.js',
])('%s is a page', (target) => {
  expect(actionOf(target)).toBeUndefined();
});

test.each([
  'admin/userdelete?id=7',
  'deletedraft',
  'createdb',
  'db/seed',
  'deluser',
  'clearcache',
  'cachereset',
  'mod?id=7&op=ban',
  'posts/1/delete.js',
  'posts?id=1&deleted=1',
  'deleted-items/purge',
  'blog/how-to-cook/delete',
  'blog/how-to-cook?do=delete',
  'enable-2fa',
  'drop-tables',
  'reset-password?user=ada',
  'reset-password?token=a',
  'users/7/reset-password',
  'people/ada/reset-password',
  'admin/reset-password',
  'logout?then=delete',
])('%s may change data', (target) => {
  expect(actionOf(target)).toBe('changes-data');
});

test('says what it left alone, apart from logout links, images, seeds and excluded paths', async () => {
  const paths = { '/cleanup': { get: { operationId: 'deleteOldOrders' } }, '/health': { get: {} } };
  const site = await startSite({
    '/': linksTo('/logout', '/delete.png', '/cancel', '/old/delete', '/1/remove?t=hunter2', '/2/remove?t=a'),
    '/openapi.json': file('application/json', JSON.stringify({ openapi: '3.0.0', paths })),
  });
  const { warnings } = await scan(site.url, {
    rules: {
      seedUrls: [`${site.url}/cancel`],
      excludePaths: ['/old'],
      openApiUrl: `${site.url}/openapi.json`,
    },
  });

  expect(warnings.actions_skipped).toMatch(
    /^2 paths that sound like actions were not requested: \/cleanup, \/\{id\}\/remove\?…\. .*seedUrls/,
  );
  expect(site.paths().filter((path) => /logout|delete|remove|cleanup/.test(path))).toEqual([]);
});
