import { z } from 'zod';
import type { HomeClient } from '../../mcp/servers/home-assistant/client.ts';
import { HomeError } from '../../mcp/servers/home-assistant/session.ts';

/** Every slot of Assist's own sentences that Hearth reads. A match with any other is not understood whole. */
const slots = z
  .strictObject({
    name: z.string(),
    area: z.string(),
    floor: z.string(),
    domain: z.union([z.string(), z.array(z.string())]),
    device_class: z.union([z.string(), z.array(z.string())]),
    state: z.string(),
    brightness: z.coerce.number(),
    color: z.string(),
    temperature: z.coerce.number(),
    position: z.coerce.number(),
    percentage: z.coerce.number(),
    fan_mode: z.string(),
    volume_level: z.coerce.number(),
    volume_step: z.union([z.enum(['up', 'down']), z.coerce.number()]),
    item: z.string().trim().min(1),
    hours: z.coerce.number(),
    minutes: z.coerce.number(),
    seconds: z.coerce.number(),
    start_hours: z.coerce.number(),
    start_minutes: z.coerce.number(),
    start_seconds: z.coerce.number(),
    conversation_command: z.string(),
  })
  .partial();
export type Slots = z.infer<typeof slots>;

/** A near miss has `match: false`, an automation's sentence has no intent, and some versions also guess. */
const fullMatch = z.object({
  match: z.literal(true),
  fuzzy_match: z.literal(false).optional(),
  intent: z.object({ name: z.string() }),
  details: z.record(z.string(), z.object({ value: z.unknown() })),
  targets: z.record(z.string(), z.unknown()),
});

/** What Assist takes a sentence to mean. */
export interface Intent {
  name: string;
  slots: Slots;
  /** The exposed entities that fit its name, place and class, whether or not they can do what is asked. */
  targets: string[];
  /** It speaks of "here", and Assist could not be told where that is. Its area and targets mean nothing yet. */
  needsRoom?: boolean;
}

export interface Sentence {
  text: string;
  language: string;
  /** The area that "here" means. */
  room: string | null;
}

/** Asks Home Assistant what a sentence means. Nothing is carried out. */
export async function recognise(
  home: HomeClient,
  { text, language, room }: Sentence,
  signal: AbortSignal,
): Promise<Intent | undefined> {
  async function heardBy(device_id: string | undefined): Promise<Intent | undefined> {
    const message = {
      type: 'conversation/agent/homeassistant/debug',
      sentences: [text],
      language,
      device_id,
    };
    try {
      return intentIn((await home.send<{ results: unknown[] }>(message, signal)).results[0]);
    } catch (error) {
      if (error instanceof HomeError) return undefined;
      throw error;
    }
  }
  // Assist takes the speaker's room from the device that was spoken to.
  const placed = [...home.devices.values()].filter(({ areaId }) => areaId);
  const own = placed.find(({ areaId }) => areaId === room);
  const intent = await heardBy(own?.id);
  if (intent || own || !placed[0]) return intent;
  // Any room will show whether one was all that the sentence lacked.
  const elsewhere = await heardBy(placed[0].id);
  return elsewhere && { ...elsewhere, needsRoom: true };
}

function intentIn(result: unknown): Intent | undefined {
  const found = fullMatch.safeParse(result).data;
  if (!found) return undefined;
  const values = Object.entries(found.details).map(([slot, { value }]) => [slot, value]);
  const read = slots.safeParse(Object.fromEntries(values)).data;
  return read && { name: found.intent.name, slots: read, targets: Object.keys(found.targets) };
}
