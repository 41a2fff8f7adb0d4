import {
  allRoutes,
  events,
  healthOf,
  hints,
  internal,
  SERVICE_NAMES,
  SERVICES,
  subjectOf,
  subjectOfEvent,
} from '@sortie/contracts';

/** @import { Operation, ServiceName } from '@sortie/contracts' */

const STREAMS = { internal: 'SORTIE_INTERNAL', public: 'SORTIE_EVENTS' };

/** @type {Operation[]} */
const OPERATIONS = [...allRoutes, ...Object.values(internal), ...SERVICE_NAMES.map(healthOf)];

/** @param {string} name */
const bucket = (name) => [
  `$O.${name}.>`,
  `$JS.API.*.*.OBJ_${name}`,
  `$JS.API.*.*.OBJ_${name}.>`,
  `$JS.API.STREAM.MSG.GET.OBJ_${name}`,
];

/** @param {string} stream */
const consumerOf = (stream) => [
  `$JS.API.CONSUMER.*.${stream}.>`,
  `$JS.API.CONSUMER.MSG.NEXT.${stream}.*`,
  `$JS.ACK.${stream}.>`,
];

/** Large messages, the two streams, and replies. */
const FOR_EVERY_SERVICE = [
  bucket('sortie-payloads'),
  Object.values(STREAMS).flatMap((stream) => [
    `$JS.API.STREAM.*.${stream}`,
    `$JS.API.STREAM.MSG.GET.${stream}`,
  ]),
  ['$JS.API.INFO', '$JS.API.STREAM.NAMES', '$JS.FC.>', '_INBOX.>'],
];

/**
 * @param {'from' | 'to'} end
 * @param {ServiceName} service
 */
const hintsOf = (end, service) =>
  Object.values(hints).flatMap((hint) => (hint[end] === service ? [hint('*', '*')] : []));

/**
 * Each request and event has a line to itself, so that a new one is a one-line change.
 * @param {ServiceName} service
 */
function publishedBy(service) {
  const isGateway = service === 'gateway';
  const requests = OPERATIONS.filter(({ calledBy }) => calledBy?.includes(service)).map(subjectOf);
  const ownEvents = Object.values(events).filter(({ publishedBy }) => publishedBy.includes(service));
  const hasFiles = allRoutes.some(
    (route) => (isGateway || route.service === service) && (route.maxUploadBytes ?? route.downloadTypes),
  );
  return [
    // The gateway also keeps the outside consumers' mirror.
    isGateway ? ['rpc.v1.>', `feed.api.STREAM.*.${STREAMS.public}`] : [],
    ...[...requests.sort(), ...ownEvents.map(subjectOfEvent).sort()].map((subject) => [subject]),
    hintsOf('from', service),
    ...SERVICES[service].consumes.map((audience) => consumerOf(STREAMS[audience])),
    hasFiles ? bucket('sortie-files') : [],
    ...FOR_EVERY_SERVICE,
  ].filter((line) => line.length > 0);
}

/** @param {string[]} subjects */
const quoted = (subjects) => subjects.map((subject) => `"${subject}"`).join(', ');

/**
 * A service's entry in `nats.conf`, which allows only what the contracts say that it does.
 * @param {ServiceName} service
 * @param {string} password The name of the variable that holds it.
 */
export const natsUser = (service, password) => [
  `{ user: ${service}, password: $${password}, permissions {`,
  `  subscribe: [${quoted([`rpc.v1.${service}.>`, `_INBOX.${service}.>`, ...hintsOf('to', service)])}]`,
  '  publish { deny: $ADMIN_ONLY, allow: [',
  ...publishedBy(service).map((subjects) => `    ${quoted(subjects)}`),
  '  ] }',
  '} }',
];
