/** How a route was found. `guess` is a usual path that a check tried. */
export type RouteSource =
  | 'start'
  | 'seed'
  | 'link'
  | 'redirect'
  | 'form'
  | 'script'
  | 'style'
  | 'header'
  | 'comment'
  | 'text'
  | 'manifest'
  | 'sitemap'
  | 'openapi'
  | 'list'
  | 'browser'
  | 'guess';

/** A request that the app makes, or describes. */
export interface AppRequest {
  /** In upper case. */
  method: string;
  url: URL;
  /** The app's own, with names in lower case, and without the login's. */
  headers?: Record<string, string>;
  body?: { type: string; text: string };
  source: RouteSource;
  /** The page that has the form, or whose script made the request. */
  page?: URL;
  /** What the app calls it: the words of the controls that make it, or an operation's id and summary. */
  labels?: string[];
  /** What else an API's description says of it. */
  description?: string;
  /** An operation's path from the root, with its placeholders. */
  template?: string;
  form?: FormFacts;
}

/** `token` is a hidden field that the app hands out afresh, as against request forgery. */
export type FieldKind = 'text' | 'choice' | 'hidden' | 'token' | 'button' | 'password' | 'file';

/** What a form shows beyond the request that it makes. */
export interface FormFacts {
  /** The last one before the form, or its own. */
  heading: string;
  fields: ReadonlyMap<string, FieldKind>;
  /** What else its fields say of themselves: placeholders, `autocomplete` and the like. */
  hints: string[];
  /** The body is kept URL-encoded all the same. */
  isMultipart: boolean;
  /** It asks the user whether they are sure. */
  asksFirst: boolean;
}

export const FORM_TYPE = 'application/x-www-form-urlencoded';
