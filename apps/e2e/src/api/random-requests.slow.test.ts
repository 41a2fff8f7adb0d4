import { beforeAll, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { Dice } from './fuzz/dice.js';
import { OpenApiDocument } from './fuzz/document.js';
import { Fuzzer } from './fuzz/fuzzer.js';
import { Receivers } from './fuzz/receivers.js';
import { World } from './fuzz/world.js';
import { useNotifications } from '@sortie/harness/notifications';

const FIRST_SEED = Number(process.env.SORTIE_FUZZ_SEED ?? 1);
/** Each has a new account, and the next seed. */
const RUNS = Number(process.env.SORTIE_FUZZ_RUNS ?? 1);
/** In each run, for each field that an operation takes. */
const REQUESTS = Number(process.env.SORTIE_FUZZ_REQUESTS ?? 1);
const TIME_LIMIT_MS = REQUESTS * 600_000;

const { platform, outside } = useNotifications(undefined, SERVICE_NAMES);

let document, receivers;
beforeAll(async () => {
  document = new OpenApiDocument((await platform.http('GET', '/openapi.json')).body);
  receivers = new Receivers(outside);
});

/** Each field has a type, and so have the request and its path, query and headers. One more is for mishaps. */
const requestsFor = ({ requestSchema }) =>
  REQUESTS * (JSON.stringify(requestSchema).match(/"type":["[]/g).length - 3);
const isRead = ({ method }) => method === 'GET';
const hasTwoShapes = ({ requestSchema }) => 'shape' in requestSchema.properties.query.properties;

test.each(Array.from({ length: RUNS }, (_, run) => FIRST_SEED + run))(
  'with seed %i, every operation succeeds, none fails, and every reply is as the OpenAPI document says',
  async (seed) => {
    const dice = new Dice(seed);
    const world = await World.create(platform, receivers);
    const fuzzer = new Fuzzer(document, dice, world);

    // Reads go last, so that they meet all that the rest have stored.
    for (const operation of dice.shuffle(document.operations).sort((a, b) => isRead(a) - isRead(b))) {
      for (const plan of hasTwoShapes(operation) ? dice.shuffle(['self_hosted', 'credits']) : [undefined]) {
        if (plan) await world.account.setLicense({ plan });
        await fuzzer.exercise(operation, requestsFor(operation));
      }
    }
    // What the requests set off may yet log an error.
    await platform.untilQuiet();

    expect(Object.fromEntries(fuzzer.faults)).toEqual({});
    expect({}.isPolluted).toBeUndefined();
  },
  TIME_LIMIT_MS,
);
