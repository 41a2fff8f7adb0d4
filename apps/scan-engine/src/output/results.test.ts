import { expect, test } from '@jest/globals';
import { httpsRedirect } from '../checks/https-redirect.js';
import { pageAt } from '../test-support/pages.js';
import { Findings } from './findings.js';
import { Results } from './results.js';

test('a redirect to HTTPS proves its fix, though the plain HTTP target serves nothing any more', async () => {
  const results = new Results(new Findings(() => Promise.resolve()));
  const [verdict] = httpsRedirect.inspect(
    pageAt('http://app.example/', '', { location: 'https://app.example/' }, 301),
  );

  await results.add(verdict);
  expect(results.coverage({ isAppSeen: false })).toMatchObject([
    { type: 'coverage', urls: ['http://app.example/'] },
  ]);
});
