import type { Step } from './home.ts';

/** An entity's state, with the attributes that a service can set. */
export interface Snapshot {
  state: string;
  attributes: Record<string, unknown>;
}

export const receiptStatuses = ['done', 'already', 'moving', 'offline', 'failed', 'unknown'] as const;
export type ReceiptStatus = (typeof receiptStatuses)[number];

/** What happened to one device, judged by code from its state before and after. */
export interface Receipt extends Step {
  name: string;
  deviceClass: string | null;
  status: ReceiptStatus;
  /** Markdown: why Home Assistant refused, in the person's language. */
  reason?: string;
  before: Snapshot | null;
  after: Snapshot | null;
}
