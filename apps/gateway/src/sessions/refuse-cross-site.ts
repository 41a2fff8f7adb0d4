import { ServiceError } from '@sortie/service-kit';
import type { Request } from 'express';

/** `same-site` is not enough, since it includes the host's other ports. Only browsers send the header. */
export function refuseCrossSite(req: Request): void {
  if ((req.get('sec-fetch-site') ?? 'same-origin') === 'same-origin') return;
  throw new ServiceError(
    'cross_site_request',
    "Sessions work only from this server's own pages. From anywhere else, send an API key in the X-API-Key header.",
  );
}
