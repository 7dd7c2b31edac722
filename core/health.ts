export interface Health {
  state: 'up' | 'down' | 'off';
  detail?: string;
}

/** Reports on `telegram`, `home`, `model`, `embeddings` or `mcp:<server>`. Reaches the dashboard. */
export type ReportHealth = (part: string, health: Health) => void;
