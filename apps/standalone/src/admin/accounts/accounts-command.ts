import { randomUUID } from 'node:crypto';
import {
  type ApiFlags,
  hasAnyValue,
  keyFieldsOf,
  listingGroup,
  type NewKeyFlags,
  note,
  report,
  reportNewKey,
  UsageError,
  withKeyOptions,
} from '@sortie/cli';
import { asMinute, counted, isId, toPlainLine } from '@sortie/domain';
import { collect, eachItem } from '@sortie/sdk';
import { type Admin, ADMIN_API_HELP, AdminApiCommand } from '../admin-api-command.js';
import { accountFieldsOf, type AccountFlags, accountOptions, asAmount } from './account-flags.js';
import { formatAccount, formatAccounts } from './format-accounts.js';

const onAccount = (name: string, description: string) =>
  new AdminApiCommand(name).description(description).argument('<account>', 'its name or id');

export const accountsCommand = () =>
  listingGroup('accounts', 'list, create and change accounts', (name) =>
    new AdminApiCommand(name).description('list the accounts, newest first').callsAdminApi(list),
  )
    .addHelpText('after', ADMIN_API_HELP)
    .addCommand(
      new AdminApiCommand('create')
        .description('create an account, and print its first API key once')
        .argument('<name>', 'what it is called')
        .addOptions(accountOptions())
        .callsAdminApi(create),
    )
    .addCommand(onAccount('show', 'show an account, with its licence and credits').callsAdminApi(show))
    .addCommand(
      onAccount('update', "change an account's name, licence or rate limit")
        .option('--name <name>', 'a new name')
        .addOptions(accountOptions())
        .callsAdminApi(update),
    )
    .addCommand(
      onAccount('add-credits', "add to an account's credits")
        .argument('<amount>', 'how many; a negative amount corrects a mistake', asAmount)
        .option('--idempotency-key <key>', 'add nothing if this key was used in the last 24 hours')
        .callsAdminApi(addCredits),
    )
    .addCommand(
      withKeyOptions(
        onAccount('create-key', 'give an account a new API key, and print it once'),
      ).callsAdminApi(createKey),
    );

async function list(admin: Admin, flags: ApiFlags): Promise<void> {
  const accounts = await allAccounts(admin);
  report(flags, { accounts }, (style) => formatAccounts(accounts, style));
}

/** The key is alone on standard output, as from `sortie keys create`. */
async function create(admin: Admin, flags: AccountFlags, name: string): Promise<void> {
  const { account, apiKey } = await admin.createAccount({ name, ...accountFieldsOf(flags) });
  report(flags, { account, apiKey }, () => toPlainLine(apiKey));
  note(`Created the account ${account.id}. Its first API key is shown only this once.`);
}

async function show(admin: Admin, flags: ApiFlags, typed: string): Promise<void> {
  const { account } = await admin.getAccount({ id: await findAccountId(admin, typed) });
  report(flags, { account }, (style) => formatAccount(account, style));
}

async function update(admin: Admin, flags: AccountFlags & { name?: string }, typed: string): Promise<void> {
  const { license, ...changes } = { ...accountFieldsOf(flags), name: flags.name };
  if (!hasAnyValue({ ...license, ...changes }))
    throw new UsageError('Say what to change. `sortie admin accounts update --help` lists the flags.');

  const { account } = await admin.updateAccount({
    id: await findAccountId(admin, typed),
    license,
    ...changes,
  });
  report(flags, { account }, (style) => formatAccount(account, style));
}

async function addCredits(
  admin: Admin,
  flags: ApiFlags & { idempotencyKey?: string },
  typed: string,
  amount: number,
): Promise<void> {
  // With a key, the client can safely try again when a reply is lost.
  const { idempotencyKey = randomUUID() } = flags;
  const added = await admin.addCredits({ id: await findAccountId(admin, typed), amount }, { idempotencyKey });
  const change = `${amount > 0 ? 'Added' : 'Removed'} ${counted(Math.abs(amount), 'credit')}`;
  report(flags, added, () => `${change}. The balance is ${counted(added.balance, 'credit')}.`);
}

async function createKey(admin: Admin, flags: NewKeyFlags, typed: string, name: string): Promise<void> {
  const id = await findAccountId(admin, typed);
  reportNewKey(flags, await admin.createApiKey({ id, ...keyFieldsOf(flags, name) }));
}

const allAccounts = (admin: Admin) => collect(eachItem('accounts', (page) => admin.listAccounts(page)));

/** `typed` is an id, or a name in any letter case. */
async function findAccountId(admin: Admin, typed: string): Promise<string> {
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
