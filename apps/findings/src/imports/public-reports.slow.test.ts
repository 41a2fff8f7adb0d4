import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { hasPublicData, publicDataPath } from '@sortie/testing';
import { refusalOf } from '@sortie/harness/client';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

// What each reader makes of these reports is tested in scan-formats. This takes them through the whole platform.

const read = (path) => readFileSync(publicDataPath(path));
const filesIn = (folder) =>
  hasPublicData
    ? Object.entries(JSON.parse(read(`${folder}/expected.json`)).files).map(([path, expected]) => [
        `${folder}/${path}`,
        expected,
      ])
    : [[folder, {}]];

(hasPublicData ? describe : describe.skip)("other people's reports", () => {
  const platform = usePlatform();
  const own = useOneTarget(platform);

  test.each(filesIn('reports'))(
    '%s imports with its count, and again adds nothing',
    async (path, { count, instances, strictCsv }) => {
      if (strictCsv === false) {
        expect(await refusalOf(own.import(read(path)))).toMatchObject({
          status: 422,
          message: expect.stringMatching(/line 2\b/i),
        });
        return;
      }
      const statuses = async () =>
        (await own.account.targetFindings(own.target.id)).map(({ id, userStatus }) => [id, userStatus]);

      const { summary } = await own.import(read(path));
      const before = await statuses();
      expect(summary).toMatchObject({ parsed: instances ?? count, new: before.length, seenAgain: 0 });

      const again = await own.import(read(path), { closeMissing: count > 0 });
      expect(again.summary).toMatchObject({ new: 0, seenAgain: before.length, reopened: 0, closed: 0 });
      expect(await statuses()).toEqual(before);
    },
  );

  test.each(filesIn('reports-native'))(
    '%s keeps its ids and packages, and again adds nothing',
    async (path, { ids, packages }) => {
      await own.import(read(path));
      const findings = await own.account.targetFindings(own.target.id);
      expect(findings.flatMap(({ vulnerabilityIds }) => vulnerabilityIds)).toEqual(
        expect.arrayContaining(ids),
      );
      const names = findings.map(({ component }) => component?.name).join(' ');
      for (const name of packages) expect(names).toContain(name);

      const again = await own.import(read(path), { closeMissing: true, force: true });
      expect(again.summary).toMatchObject({ new: 0, seenAgain: findings.length, reopened: 0, closed: 0 });
    },
  );
});
