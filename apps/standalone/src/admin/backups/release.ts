import { SERVICE_NAMES, type ServiceName, SORTIE_VERSION } from '@sortie/contracts';
import { knownMigrations } from '@sortie/service-kit';
import type { Manifest } from './manifest.js';

/** Found by its path, since loading seven services would take longer than most restores. */
const migrationsFolderOf = (service: ServiceName) =>
  new URL('../prisma/migrations/', import.meta.resolve(`@sortie/${service}`));

/** By service, as in a manifest. */
export async function migrationsOfThisRelease(): Promise<Manifest['migrations']> {
  const migrations: Manifest['migrations'] = {};
  for (const name of SERVICE_NAMES) migrations[name] = await knownMigrations(migrationsFolderOf(name));
  return migrations;
}

export async function refuseNewerBackup({ release, migrations }: Manifest): Promise<void> {
  const known = await migrationsOfThisRelease();
  const [unknown] = Object.entries(migrations).flatMap(([service, names]) =>
    names.filter((name) => !known[service]?.includes(name)),
  );
  if (unknown ?? isLater(release, SORTIE_VERSION)) {
    const which = unknown ? `${release}, with the migration ${unknown}` : release;
    throw new Error(
      `This backup is from a newer release of Sortie (${which}) than this one (${SORTIE_VERSION}): restore it with that release, or a later one.`,
    );
  }
}

const numbersOf = (version: string) => version.replace(/[-+].*/, '');
const isLater = (a: string, b: string) =>
  numbersOf(a).localeCompare(numbersOf(b), 'en', { numeric: true }) > 0;
