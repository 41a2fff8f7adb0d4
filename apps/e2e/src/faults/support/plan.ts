import { SERVICE_NAMES } from '@sortie/contracts';
import fc from 'fast-check';

/** What each victim has a part in. A fault waits for one of these to begin, and so lands in the middle of it. */
const MOMENTS = {
  gateway: ['scan', 'batch', 'finish', 'import', 'triage'],
  'scan-orchestrator': ['scan', 'batch', 'finish', 'import', 'slot'],
  findings: ['batch', 'finish', 'import', 'triage'],
  scheduler: ['slot'],
  notifier: ['finish', 'webhook'],
  reporting: ['finish', 'triage'],
  compliance: ['finish', 'triage'],
  redis: ['slot', 'webhook'],
  postgres: ['scan', 'batch', 'finish', 'import', 'triage', 'slot', 'webhook'],
  nats: ['scan', 'batch', 'finish', 'import', 'triage', 'slot', 'webhook'],
};

export const KINDS = [
  ...SERVICE_NAMES.flatMap((service) => [
    { action: 'kill one', service },
    { action: 'kill all', service },
  ]),
  { action: 'kill', server: 'postgres' },
  { action: 'kill with its children', server: 'postgres' },
  { action: 'kill', server: 'redis' },
  { action: 'empty', server: 'redis' },
  { action: 'kill', server: 'nats' },
  { action: 'kill and wipe', server: 'nats' },
];

const circumstances = fc.record(
  {
    replica: fc.nat(),
    moment: fc.nat(),
    delayMs: fc.oneof(fc.nat(30), fc.nat(300)),
    /** Work piles up in a process that is frozen before it is killed. */
    frozenMs: fc.constantFrom(0, 0, 300, 2000),
    /** Whether it comes without waiting for the recovery from the one before. */
    overlaps: fc.boolean(),
  },
  { noNullPrototype: true },
);

/** Deals the kinds like a pack of cards, so that each has come once before any comes twice. */
export function planFaults(seed, count) {
  const draw = (arbitrary, numRuns) => fc.sample(arbitrary, { seed, numRuns, unbiased: true });
  const pack = fc.shuffledSubarray(KINDS, { minLength: KINDS.length });
  const kinds = draw(pack, Math.ceil(count / KINDS.length)).flat();
  return draw(circumstances, count).map((drawn, index) => {
    const kind = kinds[index];
    const moments = MOMENTS[kind.service ?? kind.server];
    const moment = moments[drawn.moment % moments.length];
    return { ...kind, ...drawn, moment, overlaps: drawn.overlaps && index > 0 };
  });
}
