import type { HttpClient } from '../http/client.js';
import { reasonOf } from '../http/failure-reason.js';
import type { Page } from '../http/page.js';

/** Sent alone, so that a target that is down gets one request and the user gets the reason. */
export async function fetchFirstPage(client: HttpClient, url: URL): Promise<Page> {
  const { value: page, failure } = await client.tryGet(url);
  if (failure) throw new Error(`Could not reach ${url.href}: ${reasonOf(failure, url)}.`);
  return page;
}
