import { expect, it } from '@jest/globals';
import { told, useRig } from '../test-support/rig.js';

const rig = useRig();

it('gives an engine plain prefixes for what the excluded paths mean, and their exact forms too', async () => {
  const rules = { excludePaths: ['/admin/*, /users/{id}/mail'], seedUrls: ['/admin', '/administrator'] };
  const record = await rig.run('tell([job.rules, job.exactExcludePaths]);', { rules });
  const [{ excludePaths, seedUrls }, exact] = await told(record);

  expect(excludePaths).toEqual(expect.arrayContaining(['/admin', '/users/*/mail']));
  expect(exact).toContain('/admin/*');
  expect(exact).not.toContain('/admin');
  expect(seedUrls).toEqual(['/administrator']);
});
