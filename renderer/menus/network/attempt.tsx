import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface Attempt {
  waiting: boolean;
  refusal: string | null;
  /** Does nothing while the last request is unanswered. */
  make(request: () => Promise<unknown>): void;
}

/** For a request that takes a while and may well be refused, as joining a game is. */
export function useAttempt(): Attempt {
  const [waiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const make = (request: () => Promise<unknown>): void => {
    if (waiting) return;
    setWaiting(true);
    setRefusal(null);
    request()
      .catch((error: Error) => setRefusal(error.message))
      .finally(() => setWaiting(false));
  };
  return { waiting, refusal, make };
}

export function AttemptStatus({ of, whileWaiting }: { of: Attempt; whileWaiting: string }): JSX.Element {
  return (
    <p class={`attempt ${of.waiting ? 'quiet' : 'bad'}`} role="status">
      {of.waiting ? whileWaiting : of.refusal}
    </p>
  );
}
