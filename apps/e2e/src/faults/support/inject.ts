import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect } from '@jest/globals';
import { isAlive } from '@sortie/local-servers';
import { eventually } from '@sortie/testing';
import { Redis } from 'ioredis';
import { childrenOf, TIMEOUT_SECONDS } from './installation.js';

/** Brings about one fault, once `untilMoment` resolves. Returns what it did, in words. */
export async function inject(installation, fault, untilMoment) {
  const { action, frozenMs } = fault;
  if (action === 'empty') {
    await untilMoment();
    await emptyRedis(await installation.redisUrl());
    return 'empty redis';
  }

  const names = victimsOf(installation, fault);
  // Found beforehand, since that takes longer than the work that the fault is aimed at.
  const pids = await Promise.all(names.map((name) => installation.pidOf(name)));
  await untilMoment();

  signalAll(pids, 'SIGSTOP');
  try {
    if (action === 'kill with its children') {
      pids.push(...(await childrenOf(pids[0])));
      signalAll(pids, 'SIGSTOP');
    }
    await delay(frozenMs);
    // While it is frozen, because `sortie up` starts it again at once.
    if (action === 'kill and wipe')
      await rm(join(installation.dataDir, 'nats', 'data'), { recursive: true, force: true });
  } finally {
    signalAll(pids, 'SIGKILL');
  }
  await eventually(() => expect(isAlive(pids[0])).toBe(false));
  return `${fault.service ? 'kill' : action}: ${names.join(' and ')}${frozenMs ? `, frozen for ${frozenMs} ms first` : ''}`;
}

function victimsOf(installation, { action, service, server, replica }) {
  if (server) return [server];
  const replicas = installation.replicasOf(service);
  return action === 'kill all' ? replicas : [replicas[replica % replicas.length]];
}

/** One may have ended by itself meanwhile, as a service does that starts while a server is down. */
function signalAll(pids, signal) {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
}

/** Waits for a Redis that an earlier fault has killed. */
const emptyRedis = (url) =>
  eventually(async () => {
    const redis = new Redis(url, { retryStrategy: () => null }).on('error', () => undefined);
    await redis.flushall().finally(() => redis.disconnect());
  }, TIMEOUT_SECONDS);
