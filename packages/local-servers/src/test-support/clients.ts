import { connect } from 'node:net';
import pg from 'pg';

export async function query(databaseUrl, sql) {
  const client = new pg.Client(new URL('/postgres', databaseUrl).href);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

export function askRedis(redisUrl, command) {
  const { password } = new URL(redisUrl);
  return converse(redisUrl, [`AUTH ${password}`, command, 'QUIT']);
}

/** Sends an empty request, or one with a JSON body, and returns all that the server says. */
export function askNats(natsUrl, subject, body = undefined) {
  const { username, password } = new URL(natsUrl);
  const payload = body ? JSON.stringify(body) : '';
  const lines = [
    `CONNECT ${JSON.stringify({ user: username, pass: password })}`,
    'SUB reply 1',
    `PUB ${subject} reply ${payload.length}`,
    payload,
  ];
  return converse(natsUrl, lines, /MSG reply.*\r\n.*\r\n/);
}

export function withWrongPassword(url) {
  return Object.assign(new URL(url), { password: 'wrong' }).href;
}

/** Speaks a line protocol until the reply matches `end`, or the server hangs up. */
async function converse(url, lines, end = undefined) {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname).setEncoding('utf8');
  socket.write(`${lines.join('\r\n')}\r\n`);
  let reply = '';
  for await (const chunk of socket) {
    reply += chunk;
    if (end?.test(reply)) break;
  }
  return reply;
}
