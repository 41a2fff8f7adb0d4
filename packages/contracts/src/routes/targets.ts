import { MAX_TARGET_URL_LENGTH } from '@sortie/domain';
import { z } from 'zod';
import * as fields from '../fields.js';
import { ruleChanges, targetRules } from '../resources/rules.js';
import { MAX_TARGET_NAME_LENGTH, target, TARGET_KINDS, targetDetail } from '../resources/target.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'scan-orchestrator' } as const;
const typedUrl = fields.text(MAX_TARGET_URL_LENGTH);

const changeable = z
  .strictObject({
    displayUrl: typedUrl.describe('Defaults to the domain.'),
    scanUrl: typedUrl.describe('Defaults from `domain`: https, or http for loopback and port 80.'),
    visibility: fields.visibility.describe('Defaults from the host that is scanned, with no DNS look-up.'),
    network: fields.network,
    runnerIds: z
      .array(fields.id)
      .max(100)
      .describe('Only these runners scan it. Empty for any runner of its network.'),
    tags: z.array(fields.text(100)).max(50),
    owner: fields.label.nullable(),
    archived: z.boolean(),
    rules: ruleChanges,
  })
  .partial();

const basedOn = z
  .strictObject({
    rules: z.object(targetRules.shape),
    tags: z.array(z.string()),
    runnerIds: z.array(z.string()),
  })
  .partial()
  .describe(
    'These as you last read them. A list then keeps what others have added or removed since, ' +
      'and a change to any other rule that they have changed is refused.',
  );

const deprecation = { deprecated: z.literal(true), message: z.string() };

const retiredAuth = {
  service: 'gateway',
  access: 'read',
  path: '/targets/:id/auth',
  output: z.never(),
  deprecated: true,
  retired:
    'This endpoint is retired. Target credentials stay on the runner and are never sent to the service.',
} as const;

export const targets = defineRoutes('targets', shared, {
  create: {
    access: 'manage',
    method: 'POST',
    path: '/targets',
    summary: 'Register a target',
    body: z.strictObject({
      kind: z
        .enum(TARGET_KINDS)
        .optional()
        .describe(
          '`web` by default. Any other has nothing to scan, and so no URL, network, runners or rules.',
        ),
      domain: typedUrl.describe('A host or URL, as people type it. For a kind other than `web`, a name.'),
      ...changeable.shape,
    }),
    example: { domain: 'localhost:3000' },
    output: z.object({ target: targetDetail }),
    status: 201,
    errors: ['target_limit', 'license_inactive', 'visibility_not_allowed', 'not_found', 'target_exists'],
    audit: 'target',
  },
  list: {
    access: 'read',
    method: 'GET',
    path: '/targets',
    summary: 'List targets, newest first',
    query: fields.pageQuery.extend({
      scanUrl: typedUrl.optional().describe('Only the targets that scan this URL, one for each network.'),
      name: fields
        .text(MAX_TARGET_NAME_LENGTH)
        .optional()
        .describe('Only the target with nothing to scan that has this name, in any letter case.'),
    }),
    output: z.object({ targets: z.array(target), ...fields.pageFields }),
  },
  get: {
    calledBy: ['findings'],
    access: 'read',
    method: 'GET',
    path: '/targets/:id',
    summary: 'Get a target',
    output: z.object({ target: targetDetail }),
  },
  update: {
    access: 'manage',
    method: 'PATCH',
    path: '/targets/:id',
    summary: 'Change a target or its rules',
    description:
      'Only what is sent changes, within `rules` too, where `null` removes a rule. ' +
      '`scanUrl` and `network` are fixed once the target has scans, because its findings describe that machine.',
    body: changeable.extend({ basedOn: basedOn.optional() }),
    example: { tags: ['pci'], rules: { excludePaths: ['/admin'] } },
    output: z.object({ target: targetDetail }),
    errors: ['visibility_not_allowed', 'target_exists', 'target_has_scans', 'target_changed'],
    audit: 'target',
  },
  delete: {
    access: 'manage',
    method: 'DELETE',
    path: '/targets/:id',
    summary: 'Delete a target that has no scans',
    output: fields.messageReply,
    errors: ['target_has_scans'],
    audit: 'target',
  },
  verify: {
    deprecated: true,
    access: 'read',
    method: 'POST',
    path: '/targets/:id/verify',
    summary: 'Verify a target, which is no longer needed',
    body: z.strictObject({ method: z.string().max(200).optional().describe('Ignored.') }),
    example: {},
    output: z.object({
      target: target.pick({ id: true, domain: true, authConfigMode: true }),
      verified: z.literal(true),
      ...deprecation,
    }),
  },
  verifyInstructions: {
    deprecated: true,
    access: 'read',
    method: 'GET',
    path: '/targets/:id/verify/instructions',
    summary: 'Get verification instructions, of which there are none',
    output: z.object({ token: z.null(), methods: z.object({}), ...deprecation }),
  },
  verifyStatus: {
    deprecated: true,
    access: 'read',
    method: 'GET',
    path: '/targets/:id/verify/status',
    summary: 'Get the verification status, which is always verified',
    output: z.object({
      status: z.literal('verified'),
      method: z.null(),
      verifiedAt: z.null(),
      ...deprecation,
    }),
  },
  setAuth: { ...retiredAuth, method: 'PUT', summary: 'Retired' },
  deleteAuth: { ...retiredAuth, method: 'DELETE', summary: 'Retired' },
});
