import { handlersFor } from '@sortie/service-kit';
import type { Response } from 'express';
import type { Context } from '../context.js';

/** For the operations that set or clear the cookie. */
export interface BrowserContext extends Context {
  res: Response;
}

export const { operation: browserOperation } = handlersFor<BrowserContext>();
