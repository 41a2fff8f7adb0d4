import { importBuilt } from '@sortie/testing';

const { databaseUrlOf, startService } = await importBuilt('packages/service-kit');

const nameIn = (url) => new URL(url).pathname.slice(1);

/** Gives a service its database as a copy of a migrated one, which is made the first time that these servers need it. */
export async function copyTemplateDatabase(servers, service) {
  const templatesUrl = new URL('/template', servers.databaseUrl).href;
  const template = nameIn(databaseUrlOf(templatesUrl, service));

  const made = await servers.adminQuery(`SELECT FROM pg_database WHERE datname = '${template}'`);
  if (made.length === 0) {
    // With none of the service's own code, so that no row depends on one file's settings.
    const migrator = await startService(
      { name: service, migrations: new URL(`../../../apps/${service}/prisma/migrations/`, import.meta.url) },
      { env: { ...servers.env, SVC_DATABASE_URL: templatesUrl, SVC_LOG_LEVEL: 'silent' } },
      async () => undefined,
    );
    await migrator.stop();
    await servers.adminQuery(`ALTER DATABASE ${template} IS_TEMPLATE true`);
  }
  await servers.adminQuery(
    `CREATE DATABASE ${nameIn(databaseUrlOf(servers.databaseUrl, service))} TEMPLATE ${template}`,
  );
}
