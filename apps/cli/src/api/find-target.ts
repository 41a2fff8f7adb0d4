import { MAX_TARGET_NAME_LENGTH, type Target } from '@sortie/contracts';
import { isId, parseTargetUrl, withoutCredentials } from '@sortie/domain';
import { type Client, collect, eachItem, isRefusal } from '@sortie/sdk';
import { UsageError } from '../exit-error.js';
import { forShell } from '../output/phrases.js';
import { note } from '../output/terminal.js';
import { onlyOf } from './only-of.js';

export const allTargets = (client: Client) =>
  collect(eachItem('targets', (page) => client.targets.list(page)));

/** `name` is an id, a URL as people type it, or the name of a target with nothing to scan. */
export async function findTarget(client: Client, name: string): Promise<Target> {
  const target = await lookUp(client, name);
  if (target) return target;
  throw new UsageError(
    `No target scans ${name}. \`sortie targets\` lists them, and \`sortie targets add ${forShell(name)}\` adds it.`,
  );
}

export async function findOrAddTarget(client: Client, name: string): Promise<Target> {
  const known = await lookUp(client, name);
  if (known) return known;
  try {
    const { target } = await client.targets.create({ domain: name });
    note(`Added the target ${target.scanUrl}`);
    return target;
  } catch (error) {
    // Another job of the same pipeline got there first.
    if (isRefusal(error, 'target_exists')) return findTarget(client, name);
    if (!isRefusal(error, 'missing_scope')) throw error;
    throw new UsageError(
      `No target scans ${name}, and this key may not add one. With a key that has the manage scope, run:\n` +
        `  sortie targets add ${forShell(name)}`,
    );
  }
}

/** For a `--target` that may be left out where there is nothing to choose. */
export async function findTargetOrOnly(client: Client, name: string | undefined): Promise<Target> {
  if (name !== undefined) return findTarget(client, name);

  const { targets, total } = await client.targets.list({ limit: 1 });
  const [only] = targets;
  if (!only) throw new UsageError('There is no target yet. Add one with `sortie targets add URL`.');
  if (total > 1)
    throw new UsageError(`Choose one of the ${total} targets with --target. \`sortie targets\` lists them.`);
  return only;
}

async function lookUp(client: Client, name: string): Promise<Target | undefined> {
  if (isId(name)) return (await client.targets.get({ id: name })).target;

  const { problem } = parseTargetUrl(name);
  const target = (problem ? undefined : await lookUpUrl(client, name)) ?? (await lookUpName(client, name));
  if (problem && !target) throw new UsageError(`That is not a target's id, name or URL. ${problem}.`);
  return target;
}

async function lookUpUrl(client: Client, url: string): Promise<Target | undefined> {
  const { targets } = await client.targets.list({ scanUrl: url, limit: 100 });
  return onlyOf(targets, `Several targets scan ${url}`, ({ network }) => `in the network "${network}"`);
}

async function lookUpName(client: Client, name: string): Promise<Target | undefined> {
  // A URL with a password is neither sent nor quoted.
  if (!name.trim() || name.length > MAX_TARGET_NAME_LENGTH || withoutCredentials(name) !== name)
    return undefined;
  const { targets } = await client.targets.list({ name });
  // A server of an earlier release ignores the filter, and lists its apps.
  return targets.find(({ scanUrl }) => !scanUrl.startsWith('http'));
}
