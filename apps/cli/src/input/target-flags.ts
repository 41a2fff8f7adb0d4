import type { RuleChanges, TargetRules } from '@sortie/contracts';
import { VISIBILITIES } from '@sortie/domain';
import { UsageError } from '../exit-error.js';
import { choiceOption, choicesOption, type FlagsOf, option } from './options.js';
import { asTestingWindow } from './testing-window.js';
import { asCount, asDeadline, asNumber, hasAnyValue, listOf, NEVER, repeated } from './values.js';

/** The rule that each name of `--clear` removes. */
const RULES = {
  'preview-host': 'previewHosts',
  'external-host': 'externalHosts',
  'seed-url': 'seedUrls',
  'openapi-url': 'openApiUrl',
  'exclude-path': 'excludePaths',
  'max-rate': 'maxRequestsPerSecond',
  'max-minutes': 'maxMinutes',
  'require-login': 'requireLogin',
  'active-testing': 'activeTesting',
  'testing-window': 'testingWindows',
  authorization: 'authorization',
} as const satisfies Record<string, keyof RuleChanges>;

const isRule = (name: string): name is keyof typeof RULES => name in RULES;

export type TargetFlags = FlagsOf<[...ReturnType<typeof targetOptions>, ReturnType<typeof clearOption>]>;

export const targetOptions = () => [
  option('--network <name>', 'the network whose runners scan it'),
  option('--runner <runner>', 'pin it to this runner, by name or id; repeatable', repeated(String)),
  choiceOption('--visibility <kind>', 'where its address may lead', VISIBILITIES),
  option('--tag <tags>', 'labels of your own', listOf(String)),
  option('--owner <name>', 'who looks after it'),
  option('--preview-host <hosts>', 'where a preview may scan, such as "pr-*.example.com"', listOf(String)),
  option('--external-host <hosts>', "other hosts that the scanner's browser may read from", listOf(String)),
  option('--seed-url <url>', 'another place to start from; repeatable', repeated(String)),
  option('--openapi-url <url>', 'an API description whose GET operations are tested'),
  option('--exclude-path <prefix>', 'paths that get no request; repeatable', repeated(String)),
  option('--max-rate <number>', 'requests a second', asNumber),
  option('--max-minutes <count>', "a scan's time limit", asCount),
  option('--require-login', 'fail rather than scan anonymously'),
  option(
    '--active-testing',
    'submit forms and send test values; for staging data, and needs --authorized-by',
  ),
  option(
    '--testing-window <window>',
    'when scans may run, such as "mon-fri 22:00-06:00 Europe/Berlin"; repeatable',
    repeated(asTestingWindow),
  ),
  option('--authorized-by <name>', 'who allowed the testing'),
  option('--authorized-until <date>', 'no scan runs after this', asDeadline),
  option('--reference <text>', "the authorization's ticket or contract"),
];

export const clearOption = () =>
  choicesOption('--clear <settings>', 'remove these', [
    'runner',
    'tag',
    'owner',
    ...(Object.keys(RULES) as (keyof typeof RULES)[]),
  ]);

/** What the flags change. Whatever they leave undefined is not sent. */
export function toTargetChanges(flags: TargetFlags, current: TargetRules = {}) {
  const { network, visibility, clear = [] } = flags;
  const kept = clear.includes('authorization') ? undefined : current.authorization;
  const rules: RuleChanges = {
    previewHosts: flags.previewHost,
    externalHosts: flags.externalHost,
    seedUrls: flags.seedUrl,
    openApiUrl: flags.openapiUrl,
    excludePaths: flags.excludePath,
    maxRequestsPerSecond: flags.maxRate,
    maxMinutes: flags.maxMinutes,
    requireLogin: flags.requireLogin,
    activeTesting: flags.activeTesting,
    testingWindows: flags.testingWindow,
    authorization: authorizationOf(flags, kept),
  };
  for (const name of clear) if (isRule(name)) rules[RULES[name]] ??= null;

  return {
    network,
    visibility,
    tags: flags.tag ?? (clear.includes('tag') ? [] : undefined),
    owner: flags.owner ?? (clear.includes('owner') ? null : undefined),
    rules: hasAnyValue(rules) ? rules : undefined,
  };
}

/** The server replaces an authorization whole, so the parts that were not given are sent again. */
function authorizationOf(flags: TargetFlags, current: TargetRules['authorization']) {
  const { authorizedBy, authorizedUntil, reference } = flags;
  if (!hasAnyValue({ authorizedBy, authorizedUntil, reference })) return undefined;

  const by = authorizedBy ?? current?.by;
  if (by === undefined) throw new UsageError('Say who allowed the testing, with --authorized-by.');
  const expiresAt = authorizedUntil === NEVER ? undefined : (authorizedUntil ?? current?.expiresAt);
  return { by, reference: reference ?? current?.reference, expiresAt };
}
