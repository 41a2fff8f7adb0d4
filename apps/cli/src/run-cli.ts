import { messageOf } from '@sortie/domain';
import { SettingError } from '@sortie/runner';
import { type Command, CommanderError } from 'commander';
import { EXIT_CODES, ExitError, UsageError } from './exit-error.js';
import { note, outliveClosedOutput } from './output/terminal.js';
import { createProgram } from './program.js';

/**
 * Runs one command and resolves with its exit code. Never rejects.
 *
 * @param argv The arguments after the program's name, as in `process.argv.slice(2)`.
 * @param extraCommands Those of a larger installation, such as `up`.
 */
export async function runCli(argv: readonly string[], extraCommands: Command[] = []): Promise<number> {
  outliveClosedOutput();
  try {
    refuseEarlyOption(argv);
    const program = createProgram(extraCommands);
    takeOverErrors(program);
    await program.parseAsync(argv, { from: 'user' });
    return EXIT_CODES.success;
  } catch (error) {
    // Commander has already printed its complaint, or the help or version that was asked for.
    if (error instanceof CommanderError) {
      return error.exitCode === 0 ? EXIT_CODES.success : EXIT_CODES.misuse;
    }
    note(messageOf(error));
    if (error instanceof SettingError) return EXIT_CODES.misuse;
    return error instanceof ExitError ? error.exitCode : EXIT_CODES.failure;
  }
}

/** So many commands share these that they look global, and "unknown option" would be misleading. */
function refuseEarlyOption([first = '']: readonly string[]): void {
  const [, option] = /^(--json|--url)(?:=|$)/.exec(first) ?? [];
  if (option === undefined) return;
  const example = option === '--url' ? '--url URL' : option;
  throw new UsageError(`Put ${option} after the command, as in \`sortie findings ${example}\`.`);
}

/** Applied to each command in turn, because one that was built elsewhere inherits nothing from its parent. */
function takeOverErrors(command: Command): void {
  command.exitOverride().configureOutput({ outputError: (text) => note(asSentence(text)) });
  command.commands.forEach(takeOverErrors);
}

/** Turns commander's "error: unknown command 'x'\n(Did you mean y?)" into a line like our own. */
function asSentence(complaint: string): string {
  const [problem = '', ...hints] = complaint.trim().split('\n');
  const sentence = problem
    .replace(/^(?:error: )?(.)/, (_, initial: string) => initial.toUpperCase())
    // The value of a mistaken option, as in --token=…, may be a secret.
    .replace(/^(Unknown option '--[^=]+)=.*'$/, "$1'")
    .replace(/\.?$/, '.');
  return [sentence, ...hints.map((hint) => hint.replace(/^\((.*)\)$/, '$1'))].join(' ');
}
