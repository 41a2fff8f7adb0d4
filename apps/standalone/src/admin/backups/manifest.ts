import { z } from 'zod';
import { launcherIds } from '../../up/data-folder.js';

/** Of the file's layout. What the databases hold is told by their migrations. */
export const FORMAT_VERSION = 1;

export const manifestSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  release: z.string(),
  takenAt: z.iso.datetime(),
  /** The major version. An older pg_restore cannot read the dumps. */
  pgDumpVersion: z.int(),
  /** By service. */
  migrations: z.record(z.string(), z.array(z.string())),
  encryption: z.object({
    /** The fingerprint of the installation's key, if the backup was given it. */
    keyId: z.string().nullable(),
    /** The keys that the credentials are really under. During a rotation there are several. */
    sealed: z.array(z.object({ keyId: z.string(), integrations: z.int() })),
  }),
  launcher: launcherIds,
});

export type Manifest = z.infer<typeof manifestSchema>;
