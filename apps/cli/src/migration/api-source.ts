import { collect } from '@sortie/sdk';
import { z } from 'zod';
import { UsageError } from '../exit-error.js';
import { testFields, type Tests, testsOf } from './api-tests.js';
import { type DefectDojoApi, NoSuchListError } from './defectdojo-api.js';
import { lazily } from './lazily.js';
import type { Product, Source } from './types.js';

const id = z.int();
const anyList = z.array(z.unknown()).nullish();
const listOf = <Item>(item: z.ZodType<Item>) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const product = z.object({ id, name: z.string() });
const endpoint = z.looseObject({ id });
const location = z.object({ id, location_value: z.string() });
const locationOfFinding = z.object({ id, location: id });
const finding = z.looseObject({
  id,
  endpoints: listOf(id),
  notes: listOf(z.looseObject({ private: z.boolean().nullish() })),
  accepted_risks: listOf(z.looseObject({})),
  ...testFields.shape,
  request_response: z.object({ req_resp: anyList }).nullish(),
  tags: anyList,
  files: anyList,
});
type Finding = z.infer<typeof finding>;

/** Only what the reader uses. A field such as `age` would make each day's file a new one, which may change statuses. */
const FIELDS = [
  'id title severity severity_justification description impact mitigation references steps_to_reproduce',
  'cwe cwes cve vulnerability_ids vuln_id_from_tool cvssv3 cvssv3_score cvssv4 cvssv4_score',
  'file_path line param payload service component_name component_version fix_version',
  'active false_p out_of_scope risk_accepted is_mitigated under_review duplicate duplicate_finding',
  'date sla_expiration_date mitigated',
].flatMap((names) => names.split(' '));
const ENDPOINT_FIELDS = ['protocol', 'host', 'port', 'path', 'query', 'fragment'];
const NOTE_FIELDS = ['entry', 'date', 'author'];
const ACCEPTANCE_FIELDS = ['name', 'decision_details', 'accepted_by', 'created', 'expiration_date'];

const pick = (fields: Record<string, unknown>, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, fields[name] ?? undefined]));

/** By the id that a finding lists. */
type Places = Map<number, unknown>;

/** What all the products share. */
interface Reading {
  api: DefectDojoApi;
  productIds: number[];
  tests: Tests;
  locations: () => Promise<Places | undefined>;
  /** For each finding that does not say whose it is, the product whose list had it. */
  listedUnder: Map<number, number>;
}

export async function readApi(api: DefectDojoApi): Promise<Source> {
  const products = await collect(api.list('products', product));
  const reading: Reading = {
    api,
    productIds: products.map((each) => each.id),
    tests: testsOf(api),
    locations: lazily(() => readLocations(api)),
    listedUnder: new Map(),
  };
  return {
    products: products.map(({ id: productId, name }): Product => ({
      name,
      read: () => readProduct(reading, productId),
    })),
    lacks: [
      "engagements, tests, users and products' own details",
      "each endpoint's own status",
      "acceptances' proofs and notes",
    ],
  };
}

/** Where DefectDojo 3's locations are on, a finding's `endpoints` are the ids of its links to them. */
async function readLocations(api: DefectDojoApi): Promise<Places | undefined> {
  const links = await collect(api.list('location_findings', locationOfFinding)).catch((error: unknown) => {
    if (!(error instanceof NoSuchListError)) throw error;
  });
  if (!links?.length) return undefined;
  const values = new Map(
    (await collect(api.list('location', location))).map((each) => [each.id, each.location_value]),
  );
  return new Map(links.map((link) => [link.id, values.get(link.location)]));
}

async function readEndpoints(api: DefectDojoApi, productId: number): Promise<Places> {
  const endpoints = await collect(api.list('endpoints', endpoint, { product: String(productId) }));
  return new Map(endpoints.map((each) => [each.id, pick(each, ENDPOINT_FIELDS)]));
}

const findingsUnder = (api: DefectDojoApi, productId: number) =>
  api.list('findings', finding, { test__engagement__product: String(productId), related_fields: 'true' });

async function readProduct(reading: Reading, productId: number) {
  const { api, tests, locations } = reading;
  const readPlaces = lazily(async () => (await locations()) ?? readEndpoints(api, productId));
  const items: string[] = [];
  const omitted: Record<string, number> = {};
  const unowned = new Set<number>();
  for await (const each of findingsUnder(api, productId)) {
    // A server ignores a filter that it does not know.
    const owner = await tests.productOf(each);
    if (owner === undefined) unowned.add(each.id);
    else if (owner !== productId) continue;

    const places: Places = each.endpoints.length > 0 ? await readPlaces() : new Map();
    const item = toItem(each, await tests.scanTypeOf(each), places);
    items.push(`${items.length > 0 ? ',\n' : ''}${JSON.stringify(item)}`);
    for (const [what, count] of Object.entries(omittedFrom(each, places)))
      omitted[what] = (omitted[what] ?? 0) + count;
  }
  if (unowned.size > 0) await refuseIfShared(reading, productId, unowned);
  return { file: new Blob(['{"findings":[', ...items, ']}']), omitted };
}

/** It looks at the start of another product's list too, or the first product would get every finding. */
async function refuseIfShared(
  { api, productIds, listedUnder }: Reading,
  productId: number,
  ids: Set<number>,
) {
  const other = productIds.find((each) => each !== productId);
  if (other !== undefined && listedUnder.size === 0) {
    // A list that cannot be read is its own product's failure.
    const first = await findingsUnder(api, other)
      .next()
      .catch(() => undefined);
    if (first?.value) listedUnder.set(first.value.id, other);
  }
  const shared = [...ids].find((each) => (listedUnder.get(each) ?? productId) !== productId);
  for (const each of ids) if (each !== shared) listedUnder.set(each, productId);
  if (shared === undefined) return;
  throw new UsageError(
    `DefectDojo lists the finding ${shared} under two products, and does not say whose it is. Migrate its CSV export instead.`,
  );
}

/** Everybody who can read a finding in Sortie can read its notes, so a private one stays behind. */
const toItem = (given: Finding, scanType: string | undefined, places: Places) => ({
  ...pick(given, FIELDS),
  // The file is recognised by this key.
  description: given.description ?? '',
  found_by: scanType,
  endpoints: given.endpoints.flatMap((each) => places.get(each) ?? []),
  notes: given.notes.filter((note) => !note.private).map((note) => pick(note, NOTE_FIELDS)),
  accepted_risks: given.accepted_risks.map((acceptance) => pick(acceptance, ACCEPTANCE_FIELDS)),
});

const omittedFrom = (given: Finding, places: Places) => ({
  'private note': given.notes.filter((note) => note.private).length,
  tag: given.tags?.length ?? 0,
  'attached file': given.files?.length ?? 0,
  'recorded request': given.request_response?.req_resp?.length ?? 0,
  'Jira link': Number(Boolean(given.related_fields?.jira)),
  'unreadable endpoint': given.endpoints.filter((each) => !places.get(each)).length,
  // DefectDojo shows an acceptance only to a user who may edit its finding.
  'unreadable risk acceptance': Number(given.risk_accepted === true && given.accepted_risks.length === 0),
});
