import { type ApiFlags, asCount, choiceOption, choicesOption } from '@sortie/cli';
import { type ArgumentsOf, licenseChanges, type routes } from '@sortie/contracts';
import { VISIBILITIES } from '@sortie/domain';
import { InvalidArgumentError, Option } from 'commander';

type License = NonNullable<ArgumentsOf<typeof routes.admin.createAccount>['license']>;

export interface AccountFlags extends ApiFlags {
  plan?: License['plan'];
  state?: License['licenseState'];
  targets?: number;
  runners?: number;
  concurrentJobs?: number;
  visibility?: License['allowedTargetVisibilities'];
  scheduling?: boolean;
  rateLimit?: number;
}

const { plan, licenseState } = licenseChanges.shape;

export const accountOptions = (): Option[] => [
  choiceOption('--plan <plan>', 'whether scans cost credits', plan.unwrap().options),
  choiceOption('--state <state>', 'any but active stops new work', licenseState.unwrap().options),
  new Option('--targets <count>', 'the most targets').argParser(asLimit),
  new Option('--runners <count>', 'the most runners').argParser(asLimit),
  new Option('--concurrent-jobs <count>', 'the most scans at once').argParser(asLimit),
  choicesOption('--visibility <list>', 'the kinds of target that it may have', VISIBILITIES),
  new Option('--scheduling', 'allow schedules'),
  new Option('--no-scheduling', 'allow no schedules'),
  new Option('--rate-limit <count>', 'requests a minute, for each key').argParser(asCount),
];

export const accountFieldsOf = (flags: AccountFlags) => ({
  rateLimitPerMinute: flags.rateLimit,
  license: {
    plan: flags.plan,
    licenseState: flags.state,
    targetLimit: flags.targets,
    runnerLimit: flags.runners,
    concurrentJobLimit: flags.concurrentJobs,
    allowedTargetVisibilities: flags.visibility && [...new Set(flags.visibility)],
    scheduling: flags.scheduling,
  },
});

function asLimit(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Use a whole number from 0.');
  return Number(text);
}

export function asAmount(text: string): number {
  if (!/^[+-]?[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Use a whole number other than 0.');
  return Number(text);
}
