import { databaseUrlOf, startService } from '@sortie/service-kit';

const nameIn = (url) => new URL(url).pathname.slice(1);

/** Gives each service its database as a copy of a migrated one, which is made the first time that these servers need it. */
export function copyTemplateDatabases(servers, services) {
  const templatesUrl = new URL('/template', servers.databaseUrl).href;
  return servers.asAdmin(async (admin) => {
    const { rows: made } = await admin.query('SELECT datname FROM pg_database');
    for (const service of services) {
      const template = nameIn(databaseUrlOf(templatesUrl, service));
      if (!made.some(({ datname }) => datname === template)) {
        await migrate(service, { ...servers.env, SVC_DATABASE_URL: templatesUrl, SVC_LOG_LEVEL: 'silent' });
        await admin.query(`ALTER DATABASE ${template} IS_TEMPLATE true`);
      }
      await admin.query(
        `CREATE DATABASE ${nameIn(databaseUrlOf(servers.databaseUrl, service))} TEMPLATE ${template}`,
      );
    }
  });
}

/** With none of the service's own code, so that no row depends on one file's settings. */
async function migrate(name, env) {
  const migrations = new URL(`../../../apps/${name}/prisma/migrations/`, import.meta.url);
  await (await startService({ name, migrations }, { env }, async () => undefined)).stop();
}
