/** How the model takes a turn. A profile is data for the one loop, and never widens rights. */
export interface Profile {
  name: string;
  /** Added to the system message, after the part that all profiles share. */
  instructions: string;
  /** Tool groups offered from the start. */
  groups: string[];
  /** Whether the model may load further groups. If not, it can call nothing outside `groups`. */
  loadsTools: boolean;
  /** Refuse every write. */
  readOnly?: boolean;
  /** Fewer steps or tool calls than the configured limits. */
  budget?: { steps?: number; toolCalls?: number };
}
