import { randomUUID } from 'node:crypto';
import { hasScope } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { toExitError } from '../api/failures.js';
import { allTargets } from '../api/find-target.js';
import { UsageError } from '../exit-error.js';
import { note } from '../output/terminal.js';
import { openSource } from './open-source.js';
import { survey } from './survey.js';
import { TargetChooser } from './target-chooser.js';
import type { MigratedProduct, Migration, Product } from './types.js';

interface Options {
  dryRun?: boolean;
  force?: boolean;
  product?: string[];
}

/** Each product is one import, and so all or nothing. One that fails does not stop the others. */
export async function migrate(client: Client, given: string, options: Options): Promise<Migration> {
  const { dryRun = false, force } = options;
  if (!dryRun) await checkScopes(client);
  const { license, usage } = await client.account.quota();
  const chooser = new TargetChooser(
    client,
    await allTargets(client),
    license.allowedTargetVisibilities,
    dryRun,
  );
  const source = await openSource(given);
  const omissions = new Map<string, number>();

  async function move({ name, read }: Product): Promise<MigratedProduct> {
    const { file, omitted = {} } = await read();
    const found = await survey(file);
    const { target, warnings: ofTarget } = await chooser.choose(name, found);
    const { findings, joined, statuses } = found;
    const reply =
      target.id && findings > 0 && !dryRun
        ? await client.imports.create({ targetId: target.id, file, force }, { idempotencyKey: randomUUID() })
        : undefined;
    for (const [what, count] of Object.entries(omitted))
      omissions.set(what, (omissions.get(what) ?? 0) + count);
    const warnings = [...ofTarget, ...(reply?.summary ?? found).warnings];
    return { name, target, findings, joined, statuses, warnings, imported: reply?.summary ?? null };
  }

  const products: MigratedProduct[] = [];
  const failures: Migration['failures'] = [];
  for (const product of chosen(source.products, options.product)) {
    note(`${dryRun ? 'Reading' : 'Migrating'} ${product.name}`);
    try {
      products.push(await move(product));
    } catch (error) {
      failures.push({ name: product.name, error: toExitError(error).message });
    }
  }

  const counts = [...omissions].flatMap(([what, count]) => (count > 0 ? counted(count, what) : []));
  const wanted = usage.targets + products.filter(({ target }) => target.isNew).length;
  if (wanted > license.targetLimit)
    note(`This needs ${counted(wanted, 'target')} in all, and the licence allows ${license.targetLimit}.`);
  return { dryRun, products, failures, notCarriedOver: [...counts, ...source.lacks] };
}

/** Without the triage that it includes, every finding would arrive open, and a second run would not put that right. */
async function checkScopes(client: Client): Promise<void> {
  const { scopes } = (await client.sessions.get()).session.apiKey;
  if (!hasScope(scopes, 'manage')) throw new UsageError('A migration needs a key with the manage scope.');
}

function chosen(products: Product[], names: string[] | undefined): Product[] {
  const unknown = names?.find((name) => !products.some((product) => product.name === name));
  if (unknown !== undefined)
    throw new UsageError(`There is no product named ${unknown}. A dry run lists them all.`);
  return products.filter(({ name }) => !names || names.includes(name));
}
