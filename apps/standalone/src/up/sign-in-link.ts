import { messageOf } from '@sortie/domain';
import { createClient } from '@sortie/sdk';

/** The user's key may be revoked or over its limit by now, which is no reason to stop or to wait. */
export async function describeSignInLink(origin: string, apiKey: string): Promise<string> {
  try {
    const { path } = await createClient({ baseUrl: origin, apiKey, maxRetries: 0 }).sessions.createLink();
    return `${origin}${path} (works once; \`sortie console\` makes another)`;
  } catch (error) {
    return `${origin} (no sign-in link: ${messageOf(error)})`;
  }
}
