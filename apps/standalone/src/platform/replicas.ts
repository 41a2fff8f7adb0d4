import { SERVICE_NAMES, type ServiceName } from '@sortie/contracts';
import { readGatewayAddress } from '@sortie/gateway';
import { type Environment, readSettings, setting } from '@sortie/service-kit';

const LAST_PORT = 65_535;

export interface PlatformOptions {
  env: Environment;
  logPath: string;
  /** One process for each service, rather than all of them in this one. */
  split: boolean;
  /** How many of each service. */
  replicas: number;
  say: (line: string) => void;
  onPid: (replica: string, pid: number) => void;
}

/** One running copy of a service. */
export interface Replica {
  service: ServiceName;
  /** Its name in pids.json: `findings` for the first, and then `findings-2`. */
  name: string;
  env: Environment;
}

/** So many of each service, a whole set at a time. Those that listen get consecutive ports, from the ones that are set. */
export function planReplicas(env: Environment, count: number): Replica[] {
  const firstOf = (ports: number) => setting.integer(1, LAST_PORT + 1 - ports).optional();
  const { SVC_PORT: apiPort = readGatewayAddress(env).SVC_PORT, SVC_METRICS_PORT: metricsPort } =
    readSettings({ SVC_PORT: firstOf(count), SVC_METRICS_PORT: firstOf(count * SERVICE_NAMES.length) }, env);

  return Array.from({ length: count }, (_, set) =>
    SERVICE_NAMES.map((service, index) => ({
      service,
      name: set === 0 ? service : `${service}-${set + 1}`,
      env: {
        ...env,
        SVC_PORT: String(apiPort + set),
        ...(metricsPort && { SVC_METRICS_PORT: String(metricsPort + set * SERVICE_NAMES.length + index) }),
      },
    })),
  ).flat();
}
