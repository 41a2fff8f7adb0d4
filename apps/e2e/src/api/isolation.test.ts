import { beforeAll, describe, expect, test } from '@jest/globals';
import { allRoutes, SCOPES, SERVICE_NAMES } from '@sortie/contracts';
import { expectRefusal } from '@sortie/harness/client';
import { UNKNOWN_ID } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { idFieldsOf, idFor, populate, send, validInput } from '../support/valid-requests.js';

// Generated from the contracts, so that a new route is covered as soon as it is declared.

const platform = usePlatform({}, { also: SERVICE_NAMES });
let mine, theirs;
beforeAll(async () => {
  mine = await populate(platform);
  theirs = await populate(platform);
});

/** These tests would use up one key's budget for PDFs. */
async function sendAsMe(route, input) {
  if (!route.rendersPdf) return send(route, mine, input);
  const { token } = await mine.account.api.apiKeys.create({ name: 'PDFs' });
  return send(route, mine, input, { headers: { 'x-api-key': token } });
}

const idUses = allRoutes
  .filter((route) => route.access !== 'admin' && !route.retired)
  .flatMap((route) => idFieldsOf(route).map((field) => ({ route, field })));

describe.each(idUses)('the $field of $route.name', ({ route, field }) => {
  const sendWith = (id) => sendAsMe(route, { ...validInput(route, mine), [field]: id });

  test("is a 404 when it is another account's, just as when it is unknown", async () => {
    const theirId = idFor(route, field, theirs.ids);
    const [foreign, unknown] = [await sendWith(theirId), await sendWith(UNKNOWN_ID)];

    expect([foreign.status, unknown.status]).toEqual([404, 404]);
    expect(foreign.body.error.replace(theirId, UNKNOWN_ID)).toBe(unknown.body.error);
  });

  test('is a 404 when it is malformed', async () => {
    for (const id of ['nonsense', "' OR 1=1 --", '\0']) {
      expect(await sendWith(id)).toMatchObject({ status: 404, body: { code: 'not_found' } });
    }
  });
});

describe("with all of another account's ids", () => {
  /** An account takes a second to populate, so routes share one for as long as what they change still suits the next. */
  let used;

  async function sendAsBoth(route, owner) {
    expect((await sendAsMe(route, validInput(route, owner))).status).toBe(404);
    return send(route, owner, validInput(route, owner));
  }

  test.each([...new Set(idUses.map(({ route }) => route))])(
    '$name is a 404, and not with its own',
    async (route) => {
      const shared = route.method === 'GET' ? theirs : used;
      let reply = shared && (await sendAsBoth(route, shared));
      if (route.method !== 'GET' && !(reply?.status < 300))
        reply = await sendAsBoth(route, (used = await populate(platform)));
      // What is gone would be a 404 for anybody.
      if (route.method === 'DELETE') used = undefined;

      // The suite also runs where there is no browser.
      if (reply.body.code !== 'pdf_unavailable') expect([200, 201, 202, 409]).toContain(reply.status);
    },
  );
});

test("another account's findings cannot be reordered or retested through one's own scan", async () => {
  const { api } = mine.account;
  const { scanId, targetId } = mine.ids;
  const { findingId } = theirs.ids;

  const reorder = api.findings.reorder({ scanId, positions: [{ findingId, position: 9 }] });
  await expectRefusal(reorder, 404, 'not_found', 'positions.0.findingId');
  const retest = api.scans.create({
    targetId,
    isRetest: true,
    parentScanId: scanId,
    findingIds: [findingId],
  });
  await expectRefusal(retest, 422, 'validation_failed', 'findingIds.0');
});

const listings = allRoutes.filter(
  (route) => route.method === 'GET' && !route.params && route.access !== 'admin',
);

test.each(listings)('$name shows nothing of another account', async (route) => {
  const { status, body } = await send(route, mine, {});
  expect(status).toBe(200);
  for (const id of Object.values(theirs.ids)) expect(JSON.stringify(body)).not.toContain(id);
});

test.each(allRoutes.filter(({ access }) => access !== 'anyone'))(
  '$name takes only its own kind of credential',
  async (route) => {
    const secrets = {
      admin: platform.adminToken,
      runner: mine.runner.token,
      job: mine.job.token,
      key: mine.account.apiKey,
    };
    const { [SCOPES.includes(route.access) ? 'key' : route.access]: right, ...wrong } = secrets;

    for (const secret of [...Object.values(wrong), `${right}x`, undefined]) {
      const headers = secret ? { 'x-api-key': secret, authorization: `Bearer ${secret}` } : {};
      const { status, body } = await send(route, mine, validInput(route, mine), { headers });
      // So many failures from one address are soon limited too.
      expect([`401 unauthorized`, `429 rate_limited`]).toContain(`${status} ${body.code}`);
    }
  },
);

test.each([
  ['read', ['scan', 'triage', 'manage']],
  ['scan', ['triage', 'manage']],
  ['triage', ['scan', 'manage']],
  ['manage', []],
])('a key with the %s scope gets a 403 from just the routes that need %j', async (scope, beyond) => {
  const owner = await populate(platform);
  const { token } = await owner.account.api.apiKeys.create({ name: scope, scopes: [scope] });

  const refused = [];
  const keyRoutes = allRoutes.filter(({ access }) => SCOPES.includes(access));
  for (const route of keyRoutes) {
    const { body } = await send(route, owner, validInput(route, owner), { headers: { 'x-api-key': token } });
    if (body.code === 'missing_scope') refused.push(route.name);
  }
  expect(refused).toEqual(keyRoutes.filter(({ access }) => beyond.includes(access)).map(({ name }) => name));
});
