import type { Span } from '../../mcp/servers/home-assistant/span.ts';

export interface Series {
  name: string;
  /** Null is a gap. */
  values: (number | null)[];
  /** An earlier stretch, drawn in grey. */
  earlier?: boolean;
}

export interface Band extends Span {
  row: string;
  state: string;
  tone: 'active' | 'resting' | 'missing';
}

/** One plot, with one unit. */
export type Panel =
  | {
      kind: 'line' | 'bar';
      heading?: string;
      unit?: string;
      labels: string[];
      /** The labels are names, and none may be skipped. */
      named?: boolean;
      series: Series[];
    }
  | { kind: 'course'; unit?: string; span: Span; series: Series[] }
  | { kind: 'states'; span: Span; bands: Band[] };

export interface Picture {
  title: string;
  subtitle?: string;
  language: string;
  zone: string;
  panels: Panel[];
}

/** What a source found: the panels to draw, and the figures that the model is told. */
export interface Plotted {
  subtitle?: string;
  panels: Panel[];
  figures: Record<string, unknown>[];
}
