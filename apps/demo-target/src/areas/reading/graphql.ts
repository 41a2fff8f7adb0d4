import { json, type Reply, type Visit } from '../../route.js';

/** It only imitates a GraphQL server, by the fields that a query names. */
export function answerQuery({ method, body }: Visit, allowsIntrospection: boolean): Reply {
  if (method !== 'POST') return json({ errors: [{ message: 'Send GraphQL queries by POST.' }] }, 405);
  if (!body.includes('__schema')) return json({ data: { __typename: 'Query' } });
  return allowsIntrospection
    ? json({ data: { __schema: { queryType: { name: 'Query' } } } })
    : json({ errors: [{ message: 'Introspection is turned off.' }] }, 400);
}
