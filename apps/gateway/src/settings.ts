import { type Environment, readSettings, setting } from '@sortie/service-kit';
import { z } from 'zod';
import { trustedProxiesSetting } from './http/client-address.js';

const addressSettings = {
  SVC_HOST: setting.host().default('127.0.0.1').describe('The address to listen on.'),
  SVC_PORT: setting.integer(1, 65535).default(8080).describe('The port of the API and the console.'),
};

export const readGatewayAddress = (env: Environment) => readSettings(addressSettings, env);
export type GatewayAddress = ReturnType<typeof readGatewayAddress>;

export const gatewaySettings = {
  ...addressSettings,
  SVC_ADMIN_TOKEN: setting.secret().describe("The operator's token, of at least 32 characters."),
  SVC_TRUSTED_PROXIES: trustedProxiesSetting.describe(
    'The proxies whose X-Forwarded-For is believed: their number, or their addresses and ranges.',
  ),
  // A launcher that has work of its own to finish writes this file once it has.
  SVC_READY_FILE: z.string().optional().describe('A file without which /readyz answers 503.'),
};

export const readGatewaySettings = (env: Environment) => readSettings(gatewaySettings, env);
export type GatewaySettings = ReturnType<typeof readGatewaySettings>;
