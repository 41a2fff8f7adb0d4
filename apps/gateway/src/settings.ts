import { type Environment, readSettings, setting } from '@sortie/service-kit';
import { z } from 'zod';
import { trustedProxiesSetting } from './http/client-address.js';

const addressSettings = {
  SVC_HOST: setting.host().default('127.0.0.1'),
  SVC_PORT: setting.integer(1, 65535).default(8080),
};

export const readGatewayAddress = (env: Environment) => readSettings(addressSettings, env);
export type GatewayAddress = ReturnType<typeof readGatewayAddress>;

export const readGatewaySettings = (env: Environment) =>
  readSettings(
    {
      ...addressSettings,
      SVC_ADMIN_TOKEN: setting.secret(),
      SVC_TRUSTED_PROXIES: trustedProxiesSetting,
      // A launcher that has work of its own to finish writes this file once it has.
      SVC_READY_FILE: z.string().optional(),
    },
    env,
  );

export type GatewaySettings = ReturnType<typeof readGatewaySettings>;
