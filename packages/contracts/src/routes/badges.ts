import { z } from 'zod';
import { messageReply } from '../fields.js';
import { svgImage } from '../files.js';
import { badge, badgeStyle } from '../resources/badge.js';
import { frameworkId } from '../resources/framework.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'compliance' } as const;
const ofTarget = { path: '/comply/targets/:targetId/badge', deadlineSeconds: 30 } as const;

export const badges = defineRoutes('badges', shared, {
  get: {
    ...ofTarget,
    access: 'read',
    method: 'GET',
    summary: "Get a target's trust badge",
    output: badge,
  },
  save: {
    ...ofTarget,
    access: 'manage',
    audit: 'target',
    method: 'PUT',
    summary: "Create or change a target's trust badge",
    description:
      'A field that is left out stays as it is. A new badge is light, with its score and no frameworks.',
    body: z
      .strictObject({
        style: badgeStyle,
        showScore: z.boolean(),
        showFrameworks: z
          .array(frameworkId)
          .max(100)
          .overwrite((ids) => [...new Set(ids)]),
      })
      .partial(),
    example: { style: 'dark', showScore: true, showFrameworks: ['owasp-top10'] },
    output: badge,
  },
  delete: {
    ...ofTarget,
    access: 'manage',
    audit: 'target',
    method: 'DELETE',
    summary: "Delete a target's trust badge",
    description: 'Its URL answers 404 at once. A new badge gets a new URL.',
    output: messageReply,
  },
  getImage: {
    access: 'anyone',
    method: 'GET',
    path: '/comply/badges/:token.svg',
    summary: 'Get the image of a trust badge',
    params: z.object({ token: z.string().regex(/^[\da-f]{64}$/, 'Use the badgeUrl as it was given') }),
    output: svgImage,
    isImage: true,
    ignoresQuery: true,
  },
});
