import { z } from 'zod';

const planSchema = z.object({
  searches: z.array(z.string()),
  /** Keywords for the home's devices, and queries for the library. */
  home: z.array(z.string()),
  library: z.array(z.string()),
});

export type ResearchPlan = z.infer<typeof planSchema>;

/** What the chat hands to the research lane. */
export const briefSchema = z.object({
  request: z.string(),
  language: z.string(),
  /** Of the one message that shows progress. */
  key: z.string(),
  model: z.string().optional(),
  /** Set when the person has seen it. */
  plan: planSchema.optional(),
  /** Spent so far. */
  tokens: z.number(),
});

export type Brief = z.infer<typeof briefSchema>;

/** Something that was really read. A passage from the library has no `url`. */
const sourceSchema = z.object({ title: z.string(), url: z.string().optional(), text: z.string() });

export type Source = z.infer<typeof sourceSchema>;

/** A job's whole state. It is stored after each step, and a new attempt goes on from `next`. */
export const jobSchema = briefSchema.extend({
  next: z.enum(['planner', 'search', 'writer', 'evaluator', 'report']),
  calls: z.number().default(0),
  /** Every address that was asked for, read or not. */
  tried: z.array(z.string()).default([]),
  sources: z.array(sourceSchema).default([]),
  homeData: z.array(z.string()).default([]),
  private: z.boolean().default(false),
  draft: z.string().default(''),
  feedback: z.string().default(''),
  revisions: z.number().default(0),
  /** The message that tells the person where the job fell short. */
  shortfall: z.enum(['search_failed', 'out_of_budget', 'unresolved']).optional(),
});

export type Job = z.infer<typeof jobSchema>;

export interface Budget {
  tokens: number;
  calls: number;
}
