import { expect, test } from '@jest/globals';
import { covered, found } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
const own = useOneTarget(platform);

const order = (id) => `https://app.example/orders/${id}`;
const seenAt = (...ids) => ids.map((id) => found('A', { affectedUrl: order(id) }));
const testedAt = (...ids) => covered('A', { urls: ids.map(order) });
const expectLocations = async (...ids) => expect((await own.finding('A')).locations).toEqual(ids.map(order));
const csvAt = (id) => `Title,Severity,Tool,Rule Id,Url\nA,medium,default,A,${order(id)}`;

test('a URL stays until a scan has tested it, however often a sibling is seen', async () => {
  await own.scan([...seenAt(1, 2, 3), testedAt(1, 2, 3)]);
  await own.scan([...seenAt(3), testedAt(2, 3)]);
  await expectLocations(3, 1);

  await own.scan([testedAt(2, 3)]);
  expect(await own.states()).toEqual({ A: 'open/not_retested' });
  await own.scan([testedAt(1, 3)]);
  expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });
});

test('an unfinished scan drops no URL, and a retest only those that it covered', async () => {
  const { scanId: parentScanId } = await own.scan(seenAt(1, 2, 3));
  await own.account.end(await own.start(), [...seenAt(3), testedAt(1, 2, 3)], 'failed');
  await own.scan(seenAt(3), { isRetest: true, parentScanId });
  await expectLocations(3, 1, 2);

  await own.scan([...seenAt(3), testedAt(1, 3)], { isRetest: true, parentScanId });
  await expectLocations(3, 2);
});

test('a full scan that gives no coverage for the rule replaces the list', async () => {
  await own.scan(seenAt(1, 2));
  await own.scan(seenAt(3));
  await expectLocations(3);
});

test('a regression starts the list afresh', async () => {
  await own.scan(seenAt(1, 2));
  await own.scan([testedAt(1, 2)]);
  await own.account.end(await own.start(), seenAt(2), 'failed');
  await expectLocations(2);
});

test('a scan that settles late adds its URLs', async () => {
  const earlier = await own.start();
  await earlier.send(seenAt(1));
  await own.scan([...seenAt(2), testedAt(2)]);
  await own.account.end(earlier, [testedAt(1, 2)]);
  await expectLocations(2, 1);
});

test('a scan that began before a fix, and saw it where the proof did not look, undoes only the proof', async () => {
  await own.scan(seenAt(1));
  const earlier = await own.start();
  await own.scan([testedAt(1)]);
  await own.account.end(earlier, seenAt(2));
  expect(await own.finding('A')).toMatchObject({
    userStatus: 'fixed',
    lifecycle: { presence: 'not_retested', verifiedAt: null },
  });

  const next = await own.start();
  expect((await next.protocol.listKnownFindings({ id: next.id })).findings).toMatchObject([
    { locations: [order(2)] },
  ]);
});

test("a file replaces an earlier file's URLs, and only adds to an engine's", async () => {
  await own.import(csvAt(1));
  await own.import(csvAt(2));
  await expectLocations(2);

  await own.scan([...seenAt(3), testedAt(2, 3)]);
  await own.import(csvAt(4));
  await expectLocations(4, 3);
});

test('a URL whose secret was masked stays, like any other, until a scan has tested it', async () => {
  await own.import(csvAt('1?token=0123456789abcdef'));
  await own.scan([...seenAt(2), testedAt(2)]);
  await expectLocations(2, '1?token=[redacted]');

  await own.scan([testedAt(1, 2)]);
  expect(await own.states()).toEqual({ A: 'open/not_retested' });
  await own.scan([testedAt('1?token=fedcba9876543210', 2)]);
  expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });
});
