import { readdirSync } from 'node:fs';
import { SERVICE_NAMES } from '@sortie/contracts';

/** Kept out of their workspace's index, so that only those who need them load them. */
const ENTRY_POINTS = ['@sortie/engine-kit/browser', '@sortie/engine-kit/proxy'];

/** These run at the customer's, far from the platform's servers. */
const CUSTOMER_SIDE = [
  'runner',
  'scan-engine',
  'engine-wrapper',
  'engine-kit',
  'guarded-http',
  'cli',
  'console',
  'demo-target',
  'sdk',
  'contracts',
  'domain',
  'scan-formats',
];

/** @param {string} folder */
const workspacesIn = (folder) => readdirSync(new URL(`../../${folder}`, import.meta.url));

/**
 * @param {readonly string[]} names
 * @param {string} message
 */
const ban = (names, message) => ({ group: names.map((name) => `@sortie/${name}`), message });

/**
 * @param {'apps' | 'packages'} folder
 * @param {string} name
 * @returns {import('eslint').Linter.Config[]}
 */
function boundaryOf(folder, name) {
  const patterns = [
    {
      regex: '^(\\.\\./)+((apps|packages)/|[^./][^/]*/(src|dist)/)',
      message: 'Import a workspace by its name.',
    },
    name !== 'standalone' && ban(SERVICE_NAMES, 'Only standalone imports services. Use a contract.'),
    !['service-kit', 'testing'].includes(name) && {
      regex: '^nats(/|$)',
      message: 'Reach NATS through service-kit.',
    },
    folder === 'packages' && ban(workspacesIn('apps'), 'Packages never import apps.'),
    CUSTOMER_SIDE.includes(name) &&
      ban(['service-kit'], "Code that runs at the customer's needs no servers."),
  ];
  /** @param {string[]} insides */
  const rulesWith = (insides) => ({
    'no-restricted-imports': /** @type {import('eslint').Linter.RuleEntry} */ ([
      'error',
      {
        patterns: [
          ...patterns.filter(Boolean),
          {
            group: [...insides, ...ENTRY_POINTS.map((entry) => `!${entry}`)],
            message: "Import a workspace's index, not its insides. Only tests use the harness.",
          },
        ],
      },
    ]),
  });
  const all = `${folder}/${name}/**`;
  return [
    { files: [all], rules: rulesWith(['@sortie/*/*']) },
    {
      files: name === 'e2e' ? [all] : [`${all}/*.test.ts`, `${all}/test-support/**`],
      rules: rulesWith(['@sortie/*/*', '!@sortie/harness/*']),
    },
  ];
}

export const boundaries = /** @type {const} */ (['apps', 'packages']).flatMap((folder) =>
  workspacesIn(folder).flatMap((name) => boundaryOf(folder, name)),
);
