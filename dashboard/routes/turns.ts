import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../core/clock.ts';
import { replayIn } from '../../core/replay.ts';
import { inputText } from '../../core/turn.ts';
import { People } from '../../db/people.ts';
import { LISTED_CHARS, TurnSearch } from '../../db/turn-search.ts';
import { unfinishedTurns } from '../../db/unfinished-turns.ts';
import { WireLog } from '../../db/wire-log.ts';
import type { ProcessContext } from '../context.ts';
import type { WireLogState } from '../contract/index.ts';
import type { turnRoutes } from '../contract/turns.ts';
import { conflict, notFound } from '../errors.ts';
import { type Handlers, saveAs } from '../handlers.ts';
import { watch } from '../watch.ts';
import { pageOf, readCursor } from './cursor.ts';
import { liveTurn } from './live-turn.ts';
import { detailOf, findTurn, inLanguage, summaryOf } from './turn-views.ts';

/** An open list costs a busy fleet one query in this time, however many turns end. */
const GATHER_MS = 100;

/** Nothing is special to a POSIX shell inside single quotes. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

function curlOf(url: string, body: unknown): string {
  return [
    `curl --url ${quoted(url)}`,
    `-H 'Content-Type: application/json'`,
    '-H "Authorization: Bearer $OPENAI_API_KEY"',
    `--data-raw ${quoted(JSON.stringify(body))}`,
  ].join(' \\\n  ');
}

type Names = Exclude<keyof typeof turnRoutes, 'retryTurn' | 'replayTurn'>;

export function turnHandlers({ storage, config, clock, secrets }: ProcessContext): Handlers<Names> {
  const { db, bus } = storage;
  const turns = new TurnSearch(db);
  const people = new People(db);
  const wireLog = new WireLog(db);

  async function wireLogState(): Promise<WireLogState> {
    const { on, personId = null, until = null } = await wireLog.get();
    const forced = config.DEBUG_WIRE_LOG;
    return on && (until === null || clock.now() < until)
      ? { on, personId, until, forced }
      : { on: false, personId: null, until: null, forced };
  }

  return {
    async listTurns({ query: { cursor, limit, ...filter } }) {
      const key = readCursor(cursor);
      const found = await turns.list(
        { ...filter, before: key && { startedAt: key[0], id: key[1] } },
        limit + 1,
      );
      const { rows, next } = pageOf(found, limit, ({ startedAt, id }) => [startedAt, id]);
      return { turns: rows.map(summaryOf), next };
    },
    async listUnfinishedTurns({ query: { limit, ...filter } }) {
      const rows = await unfinishedTurns(db, filter, limit);
      return {
        turns: rows.map(({ input, total: _total, ...turn }) => ({
          ...turn,
          kind: input.kind,
          inputText: secrets.redact(inputText(replayIn(input)?.input ?? input)).slice(0, LISTED_CHARS),
        })),
        total: rows[0]?.total ?? 0,
      };
    },
    streamTurns:
      async ({ query, signal }) =>
      async (send) => {
        const ended: string[] = [];
        const subscribe = (wake: () => void): (() => void)[] => [
          bus.subscribe('turn', ({ turnId }) => {
            ended.push(turnId);
            wake();
          }),
        ];
        await watch(subscribe, signal, async () => {
          const ids = ended.splice(0);
          if (ids.length === 0) return;
          for (const turn of (await turns.list({ ...query, ids }, ids.length)).reverse())
            send(summaryOf(turn));
          await sleep(GATHER_MS);
        });
      },
    turnFacets: async () => ({
      people: (await people.list()).map(({ id, name }) => ({ id, name })),
      ...(await turns.facets()),
    }),
    getTurn: async ({ id, language }) => inLanguage(await detailOf(db, await findTurn(turns, id)), language),
    followTurn: async ({ id, signal }) => liveTurn(storage, id, signal),
    async exportTurn({ id, reply }) {
      const turn = await detailOf(db, await findTurn(turns, id));
      saveAs(reply, `turn-${id}.json`);
      reply.type('application/json').serializer((value: unknown) => JSON.stringify(value, null, 2));
      return turn;
    },
    async turnCurl({ id, query }) {
      const request = (await findTurn(turns, id)).events
        .filter((event) => event.type === 'llm_prompt_sent')
        .find((event) => (query.call ?? event.id) === event.id);
      if (!request) throw notFound('model_request');
      if (!request.wire) throw conflict('no_wire');
      return { command: curlOf(request.url, request.wire) };
    },
    getWireLog: wireLogState,
    async setWireLog({ body: { on, personId, minutes } }) {
      if (personId && !(await people.find(personId))) throw notFound('person');
      const until = minutes ? clock.now() + Math.round(minutes * MINUTE) : undefined;
      await wireLog.set({ on, personId: personId ?? undefined, until });
      return wireLogState();
    },
  };
}
