import type { z } from 'zod';
import type { Access } from './callers.js';
import type { ErrorCode } from './errors.js';
import { type FileReference, SVG_TYPE } from './files.js';
import type { Pending } from './pending.js';
import type { Stream } from './stream.js';

/**
 * The one list of services, with the streams of events that each may read.
 * `npm run services:write` copies it into the files of a deployment.
 */
export const SERVICES = {
  gateway: { consumes: [] },
  'scan-orchestrator': { consumes: ['internal'] },
  findings: { consumes: ['internal'] },
  scheduler: { consumes: ['internal'] },
  notifier: { consumes: ['internal', 'public'] },
  reporting: { consumes: ['internal'] },
  compliance: { consumes: ['internal'] },
} as const;
export type ServiceName = keyof typeof SERVICES;
export const SERVICE_NAMES = Object.keys(SERVICES) as readonly ServiceName[];

export const MEBIBYTE = 1024 * 1024;

/** Something that one service does on request. Its handler gets params, query and body as one object. */
export interface Operation {
  name: string;
  service: ServiceName;
  access: Access;
  /** The services that NATS lets ask for it, besides the gateway, which may ask for anything. */
  calledBy?: readonly ServiceName[];
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodObject;
  output: z.ZodType;
  /** The older reply, which an account on the `credits` plan gets unless it asks for `shape=current`. */
  creditOutput?: z.ZodType;
  /** The request's body is a file of at most this size, which the handler gets as `file`. */
  maxUploadBytes?: number;
  /** The handler may return `pending` in place of its output, which the gateway answers with 202. */
  mayBePending?: true;
  /** How long a caller waits for the reply, where the default is too short. */
  deadlineSeconds?: number;
}

/** An operation that the gateway exposes. Its HTTP route, OpenAPI entry and SDK method derive from this. */
export interface Route extends Operation {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Without the version prefix. */
  path: `/${string}`;
  summary: string;
  description?: string;
  /** A body for the docs, which the generated tests also send. */
  example?: object;
  status?: 201 | 202;
  /** Whether this output stands for work that goes on, so that it is sent with 202. */
  isAccepted?(output: unknown): boolean;
  /** The refusals that are its own, beyond those that any route can give. */
  errors?: readonly ErrorCode[];
  /** Set on every route by which a person changes something: the kind of thing that changes. */
  audit?: string;
  /** The fields of the body whose values the audit log must not hold. */
  secretFields?: readonly string[];
  /** Takes only the API key itself. A session that could make another would never end. */
  refusesSessions?: true;
  acceptsIdempotencyKey?: true;
  maxBodyBytes?: number;
  /** The reply is a file of one of these types. The handler's output is then a `download`. */
  downloadTypes?: readonly string[];
  /** The reply is an image for other sites to embed. The handler's output is then an `svgImage`. */
  isImage?: true;
  /** Other sites and their caches add parameters of their own. Every other route refuses an unknown one. */
  ignoresQuery?: true;
  /** The query parameters that are unsafe to ignore. A blank one is refused, where any other counts as not given. */
  refusesBlank?: readonly string[];
  /** Counts against the key's budget for PDFs, as well as its general one. */
  rendersPdf?: true;
  /** The reply is Server-Sent Events. The handler gets `after`, and its output is then a `streamPage`. */
  stream?: Stream;
  deprecated?: true;
  /** Always answers 410, with this sentence. */
  retired?: string;
}

type Parsed<Op, Part extends string> = Op extends Record<Part, infer Schema> ? z.output<Schema> : unknown;
type Unparsed<Op, Part extends string> = Op extends Record<Part, infer Schema> ? z.input<Schema> : unknown;
type Upload<Op, File> = Op extends { maxUploadBytes: number } ? { file: File } : object;
type CreditOutput<Op> = Op extends { creditOutput: infer Schema } ? z.output<Schema> : never;
type PendingOutput<Op> = Op extends { mayBePending: true } ? Pending : never;
type Cursor<Op> = Op extends { stream: Stream } ? { after: number } : unknown;

/** What a handler receives: validated, with defaults filled in. */
export type InputOf<Op> = Upload<Op, FileReference> &
  Cursor<Op> &
  Parsed<Op, 'params'> &
  Parsed<Op, 'query'> &
  Parsed<Op, 'body'>;
/** What a client sends. */
export type ArgumentsOf<Op> = Upload<Op, Blob | Uint8Array | string> &
  Unparsed<Op, 'params'> &
  Unparsed<Op, 'query'> &
  Unparsed<Op, 'body'>;
/** What a client gets that asks for `shape=current` wherever it can. */
export type CurrentOutputOf<Op extends Operation> = z.output<Op['output']>;
/** What a handler returns. */
export type OutputOf<Op extends Operation> = CurrentOutputOf<Op> | CreditOutput<Op> | PendingOutput<Op>;

export const subjectOf = ({ service, name }: Operation): string => `rpc.v1.${service}.${name}`;

/** The media types of a reply that is not JSON. */
export const fileTypesOf = ({ downloadTypes, isImage }: Route): readonly string[] | undefined =>
  isImage ? [SVG_TYPE] : downloadTypes;
