import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tapBus } from '@sortie/testing';
import { Redis } from 'ioredis';

/** Every file under a folder, but for those that vanish meanwhile. */
export function readFilesUnder(folder) {
  const attempt = (read) => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  return attempt(() => readdirSync(folder, { recursive: true })).flatMap((name) =>
    attempt(() => readFileSync(join(folder, name), 'utf8')),
  );
}

/** Records all that the platform and a runner's spool ever hold, until `stop` returns it as text, by place. */
export async function recordEverything(platform, spoolDir) {
  const bus = await tapBus(platform.servers.natsUrl);
  const redis = new Redis(platform.servers.redisUrl);
  const [monitor, commands, spooled] = [await redis.monitor(), [], new Set()];
  monitor.on('monitor', (_, command) => commands.push(command.join(' ')));
  const timer = setInterval(() => readFilesUnder(spoolDir).forEach((text) => spooled.add(text)), 10);

  return {
    async stop() {
      clearInterval(timer);
      for (const client of [monitor, redis]) client.disconnect();
      return {
        nats: (await bus.stop()).join('\n'),
        databases: Object.values(await platform.dump()).join('\n'),
        redis: commands.join('\n'),
        spool: [...spooled].join('\n'),
        serviceLogs: JSON.stringify(platform.logs.lines),
      };
    },
  };
}

/** Matches a secret in base64, or with its punctuation escaped in any way. It shares no code with the masking. */
export function traceOf(secret) {
  const escaped = secret
    .match(/[a-z\d]+/gi)
    .slice(0, 3)
    .join('.{0,16}?');
  const inBase64 = ['', 'x', 'xx'].map((before) =>
    btoa(before + secret)
      .slice(4, 16)
      .replace(/[+/]/g, '.{1,3}'),
  );
  return new RegExp([escaped, ...inBase64].join('|'));
}

/** The tables in which any of the secrets stands, as text or in a `bytea`, in any case. */
export async function tablesHolding(platform, secrets) {
  const spellings = secrets.flatMap((secret) => [secret.toLowerCase(), Buffer.from(secret).toString('hex')]);
  return Object.entries(await platform.dump()).flatMap(([table, rows]) =>
    spellings.some((spelling) => rows.toLowerCase().includes(spelling)) ? [table] : [],
  );
}
