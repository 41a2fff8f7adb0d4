import type { ScanMessage } from '@sortie/contracts';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { api } from '../api/client';

/** A replay brings thousands of events at once, which are drawn together. */
const FLUSH_MS = 100;

interface Feed {
  messages: ScanMessage[];
  percent: number;
  state: 'opening' | 'open' | 'interrupted' | 'ended';
  error?: Error;
}

const EMPTY_FEED: Feed = { messages: [], percent: 0, state: 'opening' };

function onVisibilityChange(notify: () => void) {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}

/**
 * Follows one scan, for as long as its caller is mounted. A hidden tab lets go of
 * the stream and later resumes, since a browser has only six connections to a host for all of its tabs.
 */
export function useScanFeed(id: string, isWanted: boolean): Feed & { retry: () => void } {
  const [feed, setFeed] = useState(EMPTY_FEED);
  const lastEventId = useRef<string>(undefined);
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  const isFollowing = isWanted && isVisible && feed.state !== 'ended' && !feed.error;

  useEffect(() => {
    if (!isFollowing) return;
    const controller = new AbortController();
    const received: ScanMessage[] = [];
    const update = (changes: Partial<Feed>) => {
      const news = received.splice(0);
      setFeed((before) => ({ ...withNews(before, news), ...changes }));
    };
    const timer = setInterval(() => received.length > 0 && update({}), FLUSH_MS);

    async function follow(): Promise<void> {
      const options = {
        signal: controller.signal,
        lastEventId: lastEventId.current,
        maxRetries: 5,
        onOpen: () => update({ state: 'open' }),
        onInterrupt: () => update({ state: 'interrupted' }),
      };
      for await (const message of api.messages.stream({ id }, options)) {
        lastEventId.current = message.id;
        received.push(message);
      }
    }
    follow().then(
      () => update({ state: 'ended' }),
      (error: unknown) => update(controller.signal.aborted ? {} : { error: error as Error }),
    );

    return () => {
      clearInterval(timer);
      controller.abort();
    };
  }, [id, isFollowing]);

  return { ...feed, retry: () => setFeed((before) => ({ ...before, error: undefined })) };
}

function withNews(feed: Feed, news: ScanMessage[]): Feed {
  const progress = news.findLast((message) => message.event === 'progress');
  return {
    ...feed,
    percent: progress?.data.percent ?? feed.percent,
    messages: [...feed.messages, ...news.filter(({ event }) => event !== 'progress')],
  };
}
