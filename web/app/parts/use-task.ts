import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../state/notice.ts";

export interface TaskState<T> {
  /** While `busy`, the answer for earlier inputs, if there was one. */
  value?: T;
  problem?: string;
  busy: boolean;
}

/** Runs `task` whenever `inputs` change, and cancels the run before. */
export function useTask<T>(task: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): TaskState<T> {
  const current = useMemo(() => task, inputs);
  const [settled, setSettled] = useState<{ task?: typeof task; value?: T; problem?: string }>({});
  useEffect(() => {
    const stop = new AbortController();
    const settle = (outcome: { value?: T; problem?: string }) =>
      stop.signal.aborted || setSettled({ task: current, ...outcome });
    current(stop.signal).then(
      (value) => settle({ value }),
      (error) => settle({ problem: messageOf(error) }),
    );
    return () => stop.abort();
  }, [current]);
  const busy = settled.task !== current;
  return { value: settled.value, problem: busy ? undefined : settled.problem, busy };
}
