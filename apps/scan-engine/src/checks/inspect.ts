import type { Scripts } from '../crawl/scripts.js';
import type { Page } from '../http/page.js';
import type { Inventory } from '../libraries/inventory.js';
import type { Verdict } from '../verdicts/verdict.js';

/** What a pass knows of the app's scripts. */
export interface ScriptContext {
  scripts: Scripts;
  libraries: Inventory;
}

export interface InspectContext extends ScriptContext {
  /** Empty or undefined for an anonymous visitor. */
  login: string | undefined;
  /** The app led to the page. Otherwise it is only where a finding once was. */
  isCrawled: boolean;
}

export type Inspect = (page: Page, context: InspectContext) => Verdict[];
