import { createClient } from '@sortie/sdk';
import { storedToken } from '../session/stored-token.js';

/** Signing in or out loads the page afresh, so one client serves for the page's whole life. */
export const api = createClient({ baseUrl: location.origin, csrfToken: storedToken(), maxRetries: 0 });
