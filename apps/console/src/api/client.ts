import { createClient } from '@sortie/sdk';
import { csrfToken } from '../session/stored-token';

export const api = createClient({ baseUrl: location.origin, csrfToken, maxRetries: 0 });
