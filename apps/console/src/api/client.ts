import { type CallOptions, createClient } from '@sortie/sdk';
import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { csrfToken } from '../session/stored-token';

export const api = createClient({ baseUrl: location.origin, csrfToken, maxRetries: 0 });

/** How often a page asks again, in milliseconds. A hidden tab asks nothing. */
export const POLL = { live: 2000, calm: 30_000 };

type Method<Input, Reply> = (input: Input, options?: CallOptions) => Promise<Reply>;
type Options<Reply> = Omit<UseQueryOptions<Reply>, 'queryKey' | 'queryFn'>;

const NAME_OF_METHOD = new Map<unknown, string>(
  Object.entries(api).flatMap(([group, methods]) =>
    Object.entries(methods).map(([name, method]) => [method, `${group}.${name}`] as const),
  ),
);

/** One call of the SDK, cached under its operation and input. */
export const useApi = <Input, Reply>(
  method: Method<Input, Reply>,
  input: NoInfer<Input>,
  options?: Options<Reply>,
) =>
  useQuery<Reply>({
    queryKey: [NAME_OF_METHOD.get(method), input],
    queryFn: ({ signal }) => method(input, { signal }),
    ...options,
  });
