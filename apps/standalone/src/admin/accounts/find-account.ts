import { UsageError } from '@sortie/cli';
import { asMinute, isId } from '@sortie/domain';
import { collect, eachItem } from '@sortie/sdk';
import type { Admin } from '../admin-api-command.js';

export const allAccounts = (admin: Admin) =>
  collect(eachItem('accounts', (page) => admin.listAccounts(page)));

/** `typed` is an id, or a name in any letter case. */
export async function findAccountId(admin: Admin, typed: string): Promise<string> {
  const name = typed.trim();
  if (isId(name)) return name.toLowerCase();
  // Checked here, so that a token given by mistake is not quoted.
  if (/^svc[ekr]_/.test(name)) throw new UsageError("That is a token. Give the account's name or id.");

  const matches = (await allAccounts(admin)).filter(
    (account) => account.name.toLowerCase() === name.toLowerCase(),
  );
  const [only, ...others] = matches;
  if (!only) throw new UsageError(`No account is named "${name}". \`sortie admin accounts\` lists them.`);
  if (others.length === 0) return only.id;

  const choices = matches.map(({ id, createdAt }) => `  ${id}  created ${asMinute(createdAt)}`);
  throw new UsageError([`Several accounts are named "${name}". Name one by its id:`, ...choices].join('\n'));
}
