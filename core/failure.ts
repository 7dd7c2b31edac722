/** Named for what the caller should do next. */
export type FailureKind = 'bad_input' | 'denied' | 'retryable' | 'outcome_unknown' | 'fatal';

export interface Failure {
  kind: FailureKind;
  /** For the model and the operator, in English: the cause and what to change. */
  message: string;
  /** For the person, as Markdown in their language. */
  reply?: string;
}
