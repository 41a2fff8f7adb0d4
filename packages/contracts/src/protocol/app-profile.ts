import { isStorable } from '@sortie/domain';
import { z } from 'zod';
import { id } from '../fields.js';

export const MAX_APP_PROFILE_BYTES = 64 * 1024;

const isStorableJson = (value: unknown): boolean =>
  typeof value === 'string'
    ? isStorable(value)
    : typeof value !== 'object' ||
      Object.entries(value ?? {})
        .flat()
        .every(isStorableJson);

/** Only the engine that wrote one reads it, so the server keeps it as it is. */
export const appProfile = z
  .record(z.string(), z.unknown())
  .refine(isStorableJson, 'Remove the NUL characters and broken Unicode')
  .refine(
    (profile) => JSON.stringify(profile).length <= MAX_APP_PROFILE_BYTES,
    `Keep it to ${MAX_APP_PROFILE_BYTES} characters of JSON`,
  )
  .describe('Whatever lets the engine recognise the app again. It must hold no secret.');

export const knownApp = z
  .object({
    scanId: id.describe('The scan that saw it.'),
    login: z.string().nullable(),
    profile: appProfile,
    isCurrent: z.boolean().describe('A scan that recognises it has seen the app.'),
  })
  .meta({ id: 'KnownApp', description: 'The app as an earlier scan saw it.' });
export type KnownApp = z.infer<typeof knownApp>;
