import type { z } from 'zod';

/** The first thing that is wrong, such as `finding.severity: Invalid option`. */
export function firstProblemOf({ issues: [issue] }: z.ZodError): string {
  const field = issue?.path.join('.');
  return [field, issue?.message].filter(Boolean).join(': ');
}

/** The SDK takes a reply's shape on trust. A runner, which acts inside a private network, does not. */
export function checkReply<Reply>(schema: z.ZodType<Reply>, reply: unknown): Reply {
  const { data, error } = schema.safeParse(reply);
  if (error) throw new Error(`The server's reply breaks the runner protocol (${firstProblemOf(error)}).`);
  return data;
}
