import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { isAddressRange, isHostPattern } from '@sortie/domain';
import { isImagePattern } from '../containers/images.js';
import { readModelSettings } from './models.js';
import { type Environment, SettingError, SettingReader } from './setting-reader.js';

const CONTAINER_ENGINES = ['process', 'docker', 'podman'] as const;

/** What a runner's own operator decides, and no server can change. */
export type RunnerSettings = ReturnType<typeof readRunnerSettings>;
export type ContainerSettings = NonNullable<RunnerSettings['containers']>;

/** Throws a `SettingError` at the first setting that is wrong. */
export function readRunnerSettings(env: Environment, builtInFiles: readonly string[] = []) {
  const values = new SettingReader(env);
  const authFile = values.text('SVC_RUNNER_AUTH_FILE');
  return {
    /** The only files that this runner will execute. A job picks one of them by its digest. */
    engineFiles: [...builtInFiles, ...values.files('SVC_RUNNER_ENGINE_FILES')],
    /** With these, engines run as containers, and no file is executed. */
    containers: readContainerSettings(values),
    /** Host patterns and address ranges. With none, a target's visibility decides. */
    allowedTargets: readAllowedTargets(values),
    maxRequestsPerSecond: values.number('SVC_RUNNER_MAX_REQUESTS_PER_SECOND', 0.1, 1000),
    allowsActiveTesting: readActiveTesting(values),
    usesBrowser:
      values.matching('SVC_RUNNER_BROWSER', (given) => /^(on|off)$/.test(given), 'on or off') !== 'off',
    maxOutputMib: values.number('SVC_RUNNER_MAX_OUTPUT_MIB', 1, 1_000_000) ?? 1024,
    authFile: authFile && resolve(authFile),
    models: readModelSettings(values),
    // Unlike /tmp, /var/tmp survives a reboot.
    spoolDir: resolve(
      values.text('SVC_RUNNER_SPOOL_DIR') ?? `/var/tmp/sortie-spool-${process.getuid?.() ?? 0}`,
    ),
    drainSeconds: values.number('SVC_RUNNER_DRAIN_SECONDS', 0, 86_400) ?? 3600,
  };
}

function readActiveTesting(values: SettingReader): boolean {
  const isKnown = (given: string) => /^(allow|deny)$/i.test(given);
  return values.matching('SVC_RUNNER_ACTIVE_TESTING', isKnown, 'allow or deny')?.toLowerCase() === 'allow';
}

function readAllowedTargets(values: SettingReader): string[] {
  const name = 'SVC_RUNNER_ALLOWED_TARGETS';
  const items = values.list(name);
  // Commas between variables that were never set must not pass for no limit at all.
  return (items.length === 0 && values.text(name) ? [''] : items).map((typed, index) => {
    const pattern = toTargetPattern(typed);
    if (pattern) return pattern;
    throw new SettingError(
      `Item ${index + 1} of ${name} must be a host or a range without a path, such as *.example.com, localhost:3000 or 10.0.0.0/8.`,
    );
  });
}

function readContainerSettings(values: SettingReader) {
  const typed = values.text('SVC_RUNNER_CONTAINER_ENGINE')?.toLowerCase() ?? 'process';
  const command = CONTAINER_ENGINES.find((name) => name === typed);
  if (!command) throw new SettingError('SVC_RUNNER_CONTAINER_ENGINE must be process, docker or podman.');
  if (command === 'process') return undefined;

  const allowedImages = values.list('SVC_RUNNER_ALLOWED_IMAGES');
  if (allowedImages.length === 0 || !allowedImages.every(isImagePattern)) {
    throw new SettingError(
      `With ${command}, SVC_RUNNER_ALLOWED_IMAGES must list the images that may run, without tags: such as registry.example.com/security/* or a name@sha256:….`,
    );
  }
  return {
    command,
    allowedImages,
    memoryMib: values.number('SVC_RUNNER_CONTAINER_MEMORY_MIB', 64, 1_000_000) ?? 2048,
    maxProcesses: values.number('SVC_RUNNER_CONTAINER_PIDS', 16, 1_000_000) ?? 1024,
    /** For targets that are not on loopback. */
    network: values.matching(
      'SVC_RUNNER_CONTAINER_NETWORK',
      (given) => /^\w[\w.-]*$/.test(given),
      "a network's name",
    ),
  };
}

/** An item of the allow-list in its one spelling: a range, or a host pattern. An origin counts as its host and port. */
function toTargetPattern(typed: string): string | undefined {
  const text = typed.toLowerCase();
  if (isAddressRange(text)) return text;
  if (isIP(text) === 6) return `[${text}]`;
  if (isHostPattern(text)) return text;

  const hasScheme = /^https?:\/\//.test(text);
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (url?.pathname !== '/' || url.href !== `${url.origin}/`) return undefined;
  const port =
    url.port || (hasScheme ? (url.protocol === 'https:' ? '443' : '80') : /:(80)$/.exec(text)?.[1]);
  const pattern = port ? `${url.hostname}:${port}` : url.hostname;
  return isHostPattern(pattern) ? pattern : undefined;
}
