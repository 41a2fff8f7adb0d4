import { readdirSync } from 'node:fs';

const SERVICES = [
  'gateway',
  'scan-orchestrator',
  'findings',
  'scheduler',
  'notifier',
  'reporting',
  'compliance',
];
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
 * @param {string[]} names
 * @param {string} message
 */
const ban = (names, message) => ({ group: names.map((name) => `@sortie/${name}`), message });

/**
 * @param {'apps' | 'packages'} folder
 * @param {string} name
 * @returns {import('eslint').Linter.Config}
 */
function boundaryOf(folder, name) {
  const patterns = [
    {
      regex: '^(\\.\\./)+((apps|packages)/|[^./][^/]*/(src|dist)/)',
      message: 'Import a workspace by its name.',
    },
    { group: ['@sortie/*/*', '!@sortie/harness/*'], message: "Import a workspace's index, not its insides." },
    name !== 'standalone' && ban(SERVICES, 'Only standalone imports services. Use a contract.'),
    !['service-kit', 'testing'].includes(name) && {
      regex: '^nats(/|$)',
      message: 'Reach NATS through service-kit.',
    },
    folder === 'packages' && ban(workspacesIn('apps'), 'Packages never import apps.'),
    CUSTOMER_SIDE.includes(name) &&
      ban(['service-kit'], "Code that runs at the customer's needs no servers."),
  ];
  return {
    files: [`${folder}/${name}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }] },
  };
}

export const boundaries = /** @type {const} */ (['apps', 'packages']).flatMap((folder) =>
  workspacesIn(folder).map((name) => boundaryOf(folder, name)),
);
