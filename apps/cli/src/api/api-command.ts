import type { Client } from '@sortie/sdk';
import { Command, type Option } from 'commander';
import { UsageError } from '../exit-error.js';
import type { FlagsOf } from '../input/options.js';
import { connect } from './connect.js';
import { exitOnCrash, toExitError } from './failures.js';

export interface ApiFlags {
  url?: string;
  json?: true;
}

/** Commander's arguments have no types. `never` fits whichever an action declares for them. */
type Parsed = never;

/** A command with `--json`, which exits with 1 for findings and for nothing else. */
export class ApiCommand extends Command {
  /** Only for the compiler: what the options that have been added so far give. */
  declare readonly flags: ApiFlags;

  constructor(name: string, description = '') {
    super(name);
    this.description(description);
  }

  addOptions<Options extends readonly Option[]>(options: Options) {
    for (const option of options) this.addOption(option);
    return this as this & { flags: FlagsOf<Options> };
  }

  addCommands(commands: readonly Command[]): this {
    for (const command of commands) this.addCommand(command);
    return this;
  }

  /** Sets the action, and gives it a client. Call it last, so that the shared options end the help. */
  callsApi(action: (client: Client, flags: this['flags'], ...args: Parsed[]) => Promise<void>): this {
    // Not read from SVC_URL by commander, where a group's value would then override its subcommand's flag.
    this.option('--url <url>', "the server's address, in place of SVC_URL");
    return this.runs((flags, ...args) => action(connect(flags), flags, ...args));
  }

  runs(action: (flags: Parsed, ...args: Parsed[]) => Promise<void> | void): this {
    return this.option('--json', 'print the result as JSON').action(async () => {
      exitOnCrash();
      try {
        await action(this.optsWithGlobals<Parsed>(), ...(this.processedArgs as Parsed[]));
      } catch (error) {
        throw toExitError(error);
      }
    });
  }
}

/** A group that lists when it is given no subcommand: `sortie keys` is `sortie keys list`. */
export function listingGroup(name: string, description: string, list: (name: string) => ApiCommand) {
  return list(name)
    .description(description)
    .enablePositionalOptions()
    .allowExcessArguments()
    .addCommand(list('list').alias('ls'))
    .hook('preAction', (group, chosen) => {
      if (chosen !== group || group.args.length === 0) return;
      const known = group.commands.map((command) => command.name()).join(', ');
      throw new UsageError(`Unknown command '${String(group.args[0])}'. \`${pathOf(group)}\` has: ${known}.`);
    });
}

const pathOf = (command: Command): string =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
