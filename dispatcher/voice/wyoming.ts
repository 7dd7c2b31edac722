import type { Socket } from 'node:net';
import { z } from 'zod';

/** For an event's header and its data, each. A spoken sentence needs a few hundred bytes. */
const MAX_BYTES = 16 * 1024;

const data = z.record(z.string(), z.unknown());
const header = z.object({
  type: z.string(),
  data: data.nullish(),
  data_length: z.int().min(0).nullish(),
  payload_length: z.int().min(0).nullish(),
});

export interface WyomingEvent {
  type: string;
  data: Record<string, unknown>;
}

/** The peer broke the protocol. The message is for them. */
export class FrameError extends Error {}

function parse<T>(bytes: Buffer, schema: z.ZodType<T>, part: string): T {
  try {
    return schema.parse(JSON.parse(bytes.toString()));
  } catch {
    throw new FrameError(`The ${part} is not that of a Wyoming event.`);
  }
}

/** The first event in `bytes` and its size, or undefined while it is incomplete. */
function firstEvent(bytes: Buffer): { event: WyomingEvent; size: number } | undefined {
  const start = bytes.indexOf('\n') + 1;
  if ((start || bytes.length) > MAX_BYTES)
    throw new FrameError(`A header may have ${MAX_BYTES} bytes at most.`);
  if (start === 0) return undefined;
  const {
    type,
    data: inline,
    data_length,
    payload_length,
  } = parse(bytes.subarray(0, start), header, 'header');
  if (payload_length) throw new FrameError('Hearth takes text, not audio.');
  const size = start + (data_length ?? 0);
  if (size - start > MAX_BYTES) throw new FrameError(`An event's data may have ${MAX_BYTES} bytes at most.`);
  if (bytes.length < size) return undefined;
  const more = data_length ? parse(bytes.subarray(start, size), data, 'data') : {};
  return { event: { type, data: { ...inline, ...more } }, size };
}

/** An event is one line of JSON, then `data_length` bytes of further JSON. */
export async function* readEvents(socket: Socket): AsyncGenerator<WyomingEvent> {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket.iterator({ destroyOnReturn: false })) {
    unread = Buffer.concat([unread, chunk]);
    for (let next = firstEvent(unread); next; next = firstEvent(unread)) {
      unread = unread.subarray(next.size);
      yield next.event;
    }
  }
}

export function encodeEvent({ type, data }: WyomingEvent): string {
  const body = JSON.stringify(data);
  return `${JSON.stringify({ type, data_length: Buffer.byteLength(body) })}\n${body}`;
}
