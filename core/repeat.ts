/**
 * Runs `task` again and again, resting `ms` after each run, and never two at once. The function
 * returned stops it and waits for the run in progress.
 */
export function repeat(
  ms: number,
  task: () => Promise<unknown>,
  onError: (error: unknown) => void,
  firstAfterMs = ms,
): () => Promise<void> {
  let stopped = false;
  let running: Promise<unknown> | undefined;
  let timer = setTimeout(run, firstAfterMs);
  function run(): void {
    running = task()
      .catch(onError)
      .then(() => {
        if (!stopped) timer = setTimeout(run, ms);
      });
  }
  return async () => {
    stopped = true;
    clearTimeout(timer);
    await running;
  };
}
