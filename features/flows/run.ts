import { z } from 'zod';
import { channels } from '../../core/conversation.ts';
import type { Choice } from '../../core/question.ts';
import type { Field, Flow } from './definition/flow.ts';
import type { Setting } from './definition/templates.ts';

const addressSchema = z.object({
  channel: z.enum(channels),
  chatId: z.string(),
  topicId: z.string().optional(),
  isGroup: z.boolean().optional(),
});

/** One person's way through a flow. */
export const runSchema = z.object({
  id: z.string(),
  flow: z.string(),
  language: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number()])),
  /** Unusual values that the person has stood by. */
  vouched: z.record(z.string(), z.number()),
  /** A time that was given and cannot be taken as it is, such as a day without an hour. */
  halfTime: z
    .object({ field: z.string(), text: z.string(), lacks: z.enum(['day', 'hour', 'time']) })
    .optional(),
  /** Why the finished form waits for a yes. */
  hold: z.enum(['confirm', 'retry']).optional(),
  /** Words that answered nothing. They are shown with each question, and the form waits for a yes. */
  unread: z.string().optional(),
  /** Counts the questions, so that an old button cannot answer a new one. */
  revision: z.number(),
  firstAnswerAt: z.number().optional(),
  touchedAt: z.number(),
  nudges: z.number(),
  reminded: z.boolean(),
  /** The model has asked something of its own, and gets the next message. */
  paused: z.boolean().optional(),
  /** The group in which a private flow began. */
  group: addressSchema.optional(),
});
export type Run = z.infer<typeof runSchema>;

/** A run with all that is needed to read and word it. */
export interface Form extends Setting {
  flow: Flow;
  run: Run;
  /** What a choice or entity field offers this person. */
  optionsOf(field: Field): Choice[];
}

export type Stage = { kind: 'ask' | 'doubt'; field: Field } | { kind: 'hold' | 'done'; field?: undefined };

/** The fields that the person is asked for. */
export function askedFields({ flow, optionsOf }: Form): Field[] {
  return flow.fields.filter(
    (field) => !field.optional && (field.type !== 'entity' || optionsOf(field).length !== 1),
  );
}

export function stageOf(form: Form): Stage {
  const { flow, run } = form;
  const doubtful = flow.fields.find((field) => isDoubtful(field, run));
  if (doubtful) return { kind: 'doubt', field: doubtful };
  const open = askedFields(form).find(({ name }) => run.values[name] === undefined);
  const half = flow.fields.find(({ name }) => name === run.halfTime?.field);
  const field = half ?? open;
  return field ? { kind: 'ask', field } : { kind: run.hold ? 'hold' : 'done' };
}

function isDoubtful(field: Field, { values, vouched }: Run): boolean {
  const value = values[field.name];
  if (field.type !== 'number' || !field.usual || typeof value !== 'number') return false;
  return (value < field.usual[0] || value > field.usual[1]) && vouched[field.name] !== value;
}
