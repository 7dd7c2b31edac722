/** Tokens of one model call. `cached` is the part of `input` that the provider had seen before. */
export interface Usage {
  input: number;
  output: number;
  cached: number;
}
