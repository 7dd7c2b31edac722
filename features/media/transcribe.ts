import { z } from 'zod';
import type { Endpoint } from '../../agent/model/endpoint.ts';
import { failureOf } from '../../agent/model/failure.ts';
import { parsedJson } from '../../core/json.ts';
import type { FileRef } from '../../core/reply.ts';

export type Transcriber = Endpoint & { language?: string };

const transcription = z.object({ text: z.string() });

/** What Whisper writes for sounds that are not speech. */
const NOISE = /\[[A-Z_ ]+\]/g;

export async function transcribe(
  { url, key, model, language }: Transcriber,
  voice: FileRef & { bytes: Buffer },
  signal: AbortSignal,
): Promise<string> {
  const body = new FormData();
  body.set('model', model);
  if (language) body.set('language', language);
  // OpenAI goes by the extension, and does not know Telegram's.
  const name = voice.mimeType.includes('ogg') ? 'voice.ogg' : voice.name;
  body.set('file', new Blob([new Uint8Array(voice.bytes)], { type: voice.mimeType }), name);
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  const response = await fetch(`${url}/audio/transcriptions`, { method: 'POST', headers, body, signal });
  const answer = await response.text();
  const text = transcription.safeParse(parsedJson(answer)).data?.text;
  if (!response.ok || text === undefined) throw failureOf(response.status, answer);
  return text.replace(NOISE, '').replace(/\s+/g, ' ').trim();
}
