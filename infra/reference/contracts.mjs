import {
  allRoutes,
  engineJob,
  events,
  FORMAT_REGISTRY,
  MEBIBYTE,
  STATUS_OF_ERROR,
  subjectOfEvent,
} from '@sortie/contracts';
import { buildOpenApiDocument } from '@sortie/gateway';
import { z } from 'zod';
import { alternativesOf, code, fields, paragraphs, table } from './markdown.mjs';

/**
 * @typedef {import('./markdown.mjs').Schema} Schema
 * @typedef {{ content?: Record<string, { schema?: Schema }> }} Body
 * @typedef {{ name: string, in: string, required?: boolean, schema: Schema }} Parameter
 * @typedef {{ operationId: string, tags: string[], parameters?: Parameter[], requestBody?: Body, responses: Record<string, Body> }} Operation
 * @typedef {{ paths: Record<string, Record<string, Operation>>, components: { schemas: Record<string, Schema> } }} OpenApi
 */

const openApi = /** @type {OpenApi} */ (buildOpenApiDocument());

/** @param {Body | undefined} body */
const jsonOf = (body) => body?.content?.['application/json']?.schema;

/** @param {import('@sortie/contracts').Route} route */
function describeRoute(route) {
  const path = `/v1${route.path.replace(/:(\w+)/g, '{$1}')}`;
  const operation = openApi.paths[path]?.[route.method.toLowerCase()];
  const query = operation?.parameters?.filter((parameter) => parameter.in === 'query') ?? [];
  const status = route.status ?? 200;
  const maxBytes = route.maxUploadBytes ?? route.maxBodyBytes;
  const facts = [
    `Operation: ${code(route.name)}. Access: ${code(route.access)}.`,
    status !== 200 && `Answers ${status}.`,
    route.mayBePending && 'May answer 202 while it is being generated.',
    route.downloadTypes && `Answers a file: ${route.downloadTypes.map(code).join(', ')}.`,
    route.acceptsIdempotencyKey && 'Takes an `Idempotency-Key`.',
    route.audit && 'Audited.',
    maxBytes && `A body of up to ${maxBytes / MEBIBYTE} MiB.`,
    route.deadlineSeconds && `Has ${route.deadlineSeconds} seconds.`,
    route.errors && `Its own errors: ${route.errors.map(code).join(', ')}.`,
  ];
  return paragraphs(
    `### ${route.method} ${route.path}`,
    [`${route.summary}.`, route.retired, route.description].filter(Boolean).join(' '),
    facts.filter(Boolean).join(' '),
    fields('Query', {
      properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
      required: query.filter(({ required }) => required).map(({ name }) => name),
    }),
    fields('Body', jsonOf(operation?.requestBody)),
    fields('Reply', jsonOf(operation?.responses[status])),
  );
}

export function routes() {
  const operations = Object.values(openApi.paths).flatMap((path) => Object.values(path));
  const tagOf = new Map(operations.map(({ operationId, tags }) => [operationId, tags.join()]));
  return paragraphs(
    [...new Set(tagOf.values())].flatMap((tag) => [
      `## ${tag}`,
      ...allRoutes.filter(({ name }) => tagOf.get(name) === tag).map(describeRoute),
    ]),
  );
}

export const schemas = () =>
  paragraphs(
    Object.entries(openApi.components.schemas)
      .sort(([a], [b]) => a.localeCompare(b, 'en'))
      .flatMap(([name, schema]) => [
        `## ${name}`,
        ...(alternativesOf(schema).length > 0 ? alternativesOf(schema) : [schema]).flatMap((variant) => [
          variant.description,
          fields('Field', variant),
        ]),
      ]),
  );

export function errors() {
  const codes = Object.entries(STATUS_OF_ERROR);
  const codesOf = (/** @type {number} */ status) => codes.filter(([, each]) => each === status);
  return table(
    ['Status', 'Codes'],
    [...new Set(Object.values(STATUS_OF_ERROR))].map((status) => [
      status,
      codesOf(status)
        .map(([name]) => code(name))
        .join(', '),
    ]),
  );
}

export const publicEvents = () =>
  paragraphs(
    Object.values(events)
      .filter(({ audience }) => audience === 'public')
      .flatMap((event) => [
        `## ${event.type}`,
        `${event.summary ?? ''} On the bus, it is ${code(subjectOfEvent(event))}.`,
        fields('Data', z.toJSONSchema(event.data)),
      ]),
  );

export const formats = () =>
  table(
    ['Format', 'File', 'Also passes for'],
    Object.entries(FORMAT_REGISTRY).map(([id, { label, aliases }]) => [
      code(id),
      label,
      aliases.map(code).join(', '),
    ]),
  );

export const job = () => fields('Field', z.toJSONSchema(engineJob, { unrepresentable: 'any' }));
