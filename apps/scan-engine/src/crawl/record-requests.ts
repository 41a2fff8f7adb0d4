import type { ScanContext } from '../scan-context.js';
import type { AppRequest } from './app-request.js';
import { whyRefused } from './skipped-actions.js';

/** Keeps the requests that forms and operations would make, and lists those that the scope rules out. */
export function recordRequests({ scope, surface, routes }: ScanContext, requests: AppRequest[]): void {
  for (const request of requests) {
    const { url, form, labels = [] } = request;
    const reason = !scope.allows(url) && whyRefused(scope, url);
    if (reason) routes.skipped(request, reason);
    else surface.addRequest(request, form && JSON.stringify([...form.fields.keys(), ...labels]));
  }
}
