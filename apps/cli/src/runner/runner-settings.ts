import { readRunnerSettings, type RunnerOptions } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { readToken, readUrl } from '../settings.js';

// The token has no option, because any user of a machine can read the arguments of its processes.
export const ENVIRONMENT_HELP = `
Environment:
  SVC_RUNNER_TOKEN             the token that \`sortie runner enroll\` printed
  SVC_RUNNER_ALLOWED_TARGETS   the only hosts and ranges to scan, with commas between
  SVC_RUNNER_AUTH_FILE         a JSON file of logins to targets
  SVC_RUNNER_CONTAINER_ENGINE  process (the default), docker or podman
  SVC_RUNNER_ALLOWED_IMAGES    the images that may run, with commas between
  SVC_RUNNER_ENGINE_FILES      engines to allow beside the built-in one, likewise
  The manual's page on settings lists the rest.`;

export function readRunnerOptions(
  url: string | undefined,
): Pick<RunnerOptions, 'token' | 'baseUrl' | 'settings'> {
  return {
    token: readToken(process.env.SVC_RUNNER_TOKEN, {
      prefix: 'svcr_',
      source: 'SVC_RUNNER_TOKEN',
      ifMissing: 'Set SVC_RUNNER_TOKEN to the token that `sortie runner enroll` printed.',
    }),
    baseUrl: readUrl(url),
    settings: readRunnerSettings(process.env, [ENGINE_FILE]),
  };
}
