/** Work that no message asks for. Only a long-running worker runs it. */
export interface Job {
  /** Follows "could not" in the log. */
  what: string;
  /** The rest between runs. Without it, the job runs once, and its failure stops the start. */
  everyMs?: number;
  firstAfterMs?: number;
  run(): unknown;
  /** Called once the last run has ended. */
  close?(): unknown;
}
