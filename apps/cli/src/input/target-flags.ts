import type { RuleChanges, TargetRules } from '@sortie/contracts';
import { VISIBILITIES, type Visibility } from '@sortie/domain';
import { Option } from 'commander';
import { UsageError } from '../exit-error.js';
import { asTestingWindow, type TestingWindow } from './testing-window.js';
import {
  asCount,
  asDeadline,
  asNumber,
  choiceOption,
  choicesOption,
  hasAnyValue,
  listOf,
  NEVER,
  repeated,
} from './values.js';

/** The rule that each name of `--clear` removes. */
const RULES = {
  'preview-host': 'previewHosts',
  'seed-url': 'seedUrls',
  'openapi-url': 'openApiUrl',
  'exclude-path': 'excludePaths',
  'max-rate': 'maxRequestsPerSecond',
  'max-minutes': 'maxMinutes',
  'require-login': 'requireLogin',
  'testing-window': 'testingWindows',
  authorization: 'authorization',
} as const satisfies Record<string, keyof RuleChanges>;

const isRule = (name: string): name is keyof typeof RULES => name in RULES;

export interface TargetFlags {
  network?: string;
  visibility?: Visibility;
  runner?: string[];
  tag?: string[];
  owner?: string;
  previewHost?: string[];
  seedUrl?: string[];
  openapiUrl?: string;
  excludePath?: string[];
  maxRate?: number;
  maxMinutes?: number;
  requireLogin?: true;
  testingWindow?: TestingWindow[];
  authorizedBy?: string;
  authorizedUntil?: string;
  reference?: string;
  clear?: (keyof typeof RULES | 'runner' | 'tag' | 'owner')[];
}

export const targetOptions = (): Option[] => [
  new Option('--network <name>', 'the network whose runners scan it'),
  new Option('--runner <runner>', 'pin it to this runner, by name or id; repeatable').argParser(
    repeated(String),
  ),
  choiceOption('--visibility <kind>', 'where its address may lead', VISIBILITIES),
  new Option('--tag <tags>', 'labels of your own').argParser(listOf(String)),
  new Option('--owner <name>', 'who looks after it'),
  new Option('--preview-host <hosts>', 'where a preview may scan, such as "pr-*.example.com"').argParser(
    listOf(String),
  ),
  new Option('--seed-url <url>', 'another place to start from; repeatable').argParser(repeated(String)),
  new Option('--openapi-url <url>', 'an API description whose GET operations are tested'),
  new Option('--exclude-path <prefix>', 'paths that get no request; repeatable').argParser(repeated(String)),
  new Option('--max-rate <number>', 'requests a second').argParser(asNumber),
  new Option('--max-minutes <count>', "a scan's time limit").argParser(asCount),
  new Option('--require-login', 'fail rather than scan anonymously'),
  new Option(
    '--testing-window <window>',
    'when scans may run, such as "mon-fri 22:00-06:00 Europe/Berlin"; repeatable',
  ).argParser(repeated(asTestingWindow)),
  new Option('--authorized-by <name>', 'who allowed the testing'),
  new Option('--authorized-until <date>', 'no scan runs after this').argParser(asDeadline),
  new Option('--reference <text>', "the authorization's ticket or contract"),
];

export const clearOption = (): Option =>
  choicesOption('--clear <settings>', 'remove these', ['runner', 'tag', 'owner', ...Object.keys(RULES)]);

/** What the flags change. Whatever they leave undefined is not sent. */
export function toTargetChanges(flags: TargetFlags, current: TargetRules = {}) {
  const { network, visibility, clear = [] } = flags;
  const rules: RuleChanges = {
    previewHosts: flags.previewHost,
    seedUrls: flags.seedUrl,
    openApiUrl: flags.openapiUrl,
    excludePaths: flags.excludePath,
    maxRequestsPerSecond: flags.maxRate,
    maxMinutes: flags.maxMinutes,
    requireLogin: flags.requireLogin,
    testingWindows: flags.testingWindow,
    authorization: authorizationOf(
      flags,
      clear.includes('authorization') ? undefined : current.authorization,
    ),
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
function authorizationOf(
  { authorizedBy, authorizedUntil, reference }: TargetFlags,
  current: TargetRules['authorization'],
) {
  if (!hasAnyValue({ authorizedBy, authorizedUntil, reference })) return undefined;

  const by = authorizedBy ?? current?.by;
  if (by === undefined) throw new UsageError('Say who allowed the testing, with --authorized-by.');
  const expiresAt = authorizedUntil === NEVER ? undefined : (authorizedUntil ?? current?.expiresAt);
  return { by, reference: reference ?? current?.reference, expiresAt };
}
