import type { Client } from '@sortie/sdk';
import { option } from '../input/options.js';
import { ApiCommand, type ApiFlags } from './api-command.js';
import { findTargetOrOnly } from './find-target.js';

export interface TargetFlags extends ApiFlags {
  target?: string;
}

/** A command about one target, which needs no `--target` where the account has only one. */
export const targetCommand = (name: string, description: string) =>
  new ApiCommand(name, description).addOptions([
    option('-t, --target <target>', 'its id, URL or name, unless there is only one'),
  ]);

export const idOfTarget = async (client: Client, { target }: TargetFlags): Promise<{ targetId: string }> => ({
  targetId: (await findTargetOrOnly(client, target)).id,
});
