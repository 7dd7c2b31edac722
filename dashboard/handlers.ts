import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import type { EVENT_STREAM } from './contract/constants.ts';
import type { ResponseOf, RouteName, Routes, SchemaOf } from './contract/index.ts';

/** A request, validated against its route. */
export interface Call<Name extends RouteName> {
  id: string;
  query: z.output<SchemaOf<Name, 'query'>>;
  body: z.output<SchemaOf<Name, 'body'>>;
  language: string;
  /** Aborts when the caller hangs up or the server closes. */
  signal: AbortSignal;
  reply: FastifyReply;
}

/** Sends events until the call's signal aborts. It must have subscribed by its first `await`. */
export type Feed<Event> = (send: (event: Event, id?: number) => void) => Promise<void>;

type Result<Name extends RouteName> = Routes[Name] extends { produces: typeof EVENT_STREAM }
  ? Feed<ResponseOf<Name>>
  : Routes[Name] extends { produces: string }
    ? Buffer | NodeJS.ReadableStream
    : ResponseOf<Name>;

export type Handlers<Names extends RouteName> = {
  [Name in Names]: (call: Call<Name>) => Promise<Result<Name>>;
};

export function saveAs(reply: FastifyReply, name: string, how: 'attachment' | 'inline' = 'attachment'): void {
  const plain = name.replace(/[^\w.-]/g, '_');
  const encoded = Buffer.from(name).toString('hex').replace(/../g, '%$&');
  reply.header('content-disposition', `${how}; filename="${plain}"; filename*=UTF-8''${encoded}`);
}
