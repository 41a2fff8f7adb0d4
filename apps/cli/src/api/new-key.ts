import { type ApiKey, SCOPES } from '@sortie/contracts';
import { asMinute, toPlainLine } from '@sortie/domain';
import { choicesOption, type FlagsOf, option } from '../input/options.js';
import { asDeadline, nullIfNever } from '../input/values.js';
import { note, report } from '../output/terminal.js';
import type { ApiCommand, ApiFlags } from './api-command.js';

// An account makes its own keys and the operator makes one for it, with the same flags and the same output.

export type NewKeyFlags = ApiFlags & FlagsOf<ReturnType<typeof keyOptions>>;

const keyOptions = () => [
  choicesOption('--scope <list>', 'what it may do, manage unless set', SCOPES),
  option('--owner <name>', 'who holds it'),
  option('--expires <date>', 'when it stops working; no later than a key that makes it', asDeadline),
];

export const withKeyOptions = <Command extends ApiCommand>(command: Command) =>
  command.argument('<name>', 'what it is for').addOptions(keyOptions());

export const keyFieldsOf = (flags: NewKeyFlags, name: string) => ({
  name,
  scopes: flags.scope,
  owner: flags.owner,
  expiresAt: nullIfNever(flags.expires),
});

/** The key is alone on standard output, for `$(…)` or a secret store to take. */
export function reportNewKey(flags: ApiFlags, { apiKey, token }: { apiKey: ApiKey; token: string }): void {
  report(flags, { apiKey, token }, () => toPlainLine(token));
  const until = apiKey.expiresAt ? `, until ${asMinute(apiKey.expiresAt)}` : '';
  note(`Created the key ${apiKey.id} (${apiKey.scopes.join(', ')})${until}. It is shown only this once.`);
}
