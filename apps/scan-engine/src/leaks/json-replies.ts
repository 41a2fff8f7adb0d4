import { tryJson } from '@sortie/domain';
import type { Page } from '../http/page.js';

const API_DESCRIPTION =
  /"(?:openapi|swagger|asyncapi)"\s*:\s*"\d|"_postman_id"|"\$schema"\s*:\s*"[^"]*json-schema\.org/;

/** By its content, since some apps send JSON as HTML or text. */
export const mayBeJson = ({ text }: Page): boolean => /^\s*[[{]/.test(text);

/** Its values are examples. */
export const isApiDescription = ({ text }: Page): boolean => API_DESCRIPTION.test(text);

export const jsonOf = (page: Page): unknown => (mayBeJson(page) ? tryJson(page.text) : undefined);
