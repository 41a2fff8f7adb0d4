import { toStorable } from '@sortie/domain';
import { type FlagsOf, option } from '../input/options.js';
import { unlessBlank } from '../settings.js';

export type ContextFlags = FlagsOf<ReturnType<typeof contextOptions>>;

/** A pull request's own branch comes first: the other variable then holds a name such as `42/merge`. */
const BRANCH_VARIABLES = [
  'GITHUB_HEAD_REF',
  'GITHUB_REF_NAME',
  'CI_MERGE_REQUEST_SOURCE_BRANCH_NAME',
  'CI_COMMIT_REF_NAME',
];
/** GitHub, GitLab, Jenkins, CircleCI, Buildkite, Bitbucket and Azure. The commit tells a reverted fix from an old file. */
const COMMIT_VARIABLES = [
  'GITHUB_SHA',
  'CI_COMMIT_SHA',
  'GIT_COMMIT',
  'CIRCLE_SHA1',
  'BUILDKITE_COMMIT',
  'BITBUCKET_COMMIT',
  'BUILD_SOURCEVERSION',
];
const MAX_LENGTH = 200;

export const contextOptions = () => [
  option('--branch <name>', 'the branch to note; GitHub Actions and GitLab CI give a default'),
  option('--commit <hash>', 'the commit to note; the common CI systems give a default'),
];

/** A long branch name is cut, since it is no reason to refuse a scan. */
export function contextOf(flags: ContextFlags, env: NodeJS.ProcessEnv): ContextFlags | undefined {
  const firstOf = (flag: string | undefined, variables: string[]) => {
    const value = [flag, ...variables.map((name) => env[name])]
      .map((each) => unlessBlank(each))
      .find(Boolean);
    return value && toStorable(value, MAX_LENGTH);
  };
  const branch = firstOf(flags.branch, BRANCH_VARIABLES);
  const commit = firstOf(flags.commit, COMMIT_VARIABLES);
  return (branch ?? commit) ? { branch, commit } : undefined;
}
