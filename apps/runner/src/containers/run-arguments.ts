import type { ContainerSettings, RunnerSettings } from '../settings/settings.js';

const CA_PATH = '/etc/sortie-ca.pem';

export type RunSettings = ContainerSettings & Pick<RunnerSettings, 'usesBrowser'>;

interface Run {
  image: string;
  name: string;
  label: string;
  isLoopbackTarget: boolean;
  /** A private certificate authority on the host. */
  caFile: string | undefined;
}

/** Anybody on the host can read these, and `inspect` keeps them. So secrets go on standard input only. */
export function runArguments(run: Run, settings: RunSettings): string[] {
  const { command, memoryMib, maxProcesses } = settings;
  // No other mode reaches a port that is bound to 127.0.0.1, on both engines, under the URL that findings will carry.
  const network = run.isLoopbackTarget ? 'host' : settings.network;
  return [
    ['run', '--rm', '--interactive', '--init', '--pull=never'],
    [`--name=${run.name}`, `--label=${run.label}`],
    ['--read-only', '--cap-drop=ALL', '--security-opt=no-new-privileges'],
    [`--memory=${memoryMib}m`, `--memory-swap=${memoryMib}m`, `--pids-limit=${maxProcesses}`],
    [`--tmpfs=/tmp:rw,exec,nosuid,nodev,mode=1777,size=${memoryMib}m`, '--env=HOME=/tmp'],
    // The daemon would otherwise keep the engine's output on disk, before any masking.
    ['--log-driver=none'],
    // The engine has already had its time to stop when its container is removed.
    ['--stop-timeout=0'],
    // Podman would pass on the host's proxy variables, which may hold a password.
    command === 'podman' ? ['--http-proxy=false'] : [],
    // An image names its own browser, and no path means none.
    settings.usesBrowser ? [] : ['--env=SVC_CHROMIUM_PATH='],
    network ? [`--network=${network}`] : [],
    run.caFile ? [`--volume=${run.caFile}:${CA_PATH}:ro`, `--env=NODE_EXTRA_CA_CERTS=${CA_PATH}`] : [],
    [run.image],
  ].flat();
}
