import { expect, test } from '@jest/globals';
import { usePlatform } from '@sortie/harness/platform';
import { sarif } from '@sortie/harness/scanner-files';

const platform = usePlatform();

test('a blank parameter that would hold an import back is refused, and any other counts as not given', async () => {
  const account = await platform.newAccount();
  const { id } = await account.newTarget();
  const send = (query) =>
    account.http('POST', `/v1/targets/${id}/imports?${query}`, { body: sarif([['rule']]) });

  for (const query of ['dryRun', 'dryRun=', 'preview', 'preview=', 'confirmation=']) {
    expect(await send(query)).toMatchObject({
      status: 400,
      body: { code: 'invalid_query', details: [{ path: query.replace('=', '') }] },
    });
  }
  expect(await account.targetFindings(id)).toEqual([]);
  expect((await send('branch=&commit=&format=&closeMissing=')).status).toBe(201);
});
