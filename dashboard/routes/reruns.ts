import { plainText } from '../../core/markdown.ts';
import { replayIn } from '../../core/replay.ts';
import { label, listOf } from '../../core/translate.ts';
import { lastRetry, RETRY_KEY } from '../../db/turn-chain.ts';
import { TurnSearch } from '../../db/turn-search.ts';
import type { DashboardContext } from '../context.ts';
import { conflict } from '../errors.ts';
import type { Handlers } from '../handlers.ts';
import { originOf, preview, replayOf, runReplay } from './replay-of.ts';
import { checkModel, modelsOf } from './setup.ts';
import { cameToNothing, detailOf, findTurn, whyNoRetry } from './turn-views.ts';

type Names = 'retryTurn' | 'replayTurn' | 'previewTurn';

export function rerunHandlers({ storage, config, workspace }: DashboardContext): Handlers<Names> {
  const { db, inbox } = storage;
  const turns = new TurnSearch(db);

  return {
    async retryTurn({ id }) {
      const turn = await findTurn(turns, id);
      const objection = whyNoRetry(turn);
      if (objection) throw conflict(objection);
      const earlier = await lastRetry(db, id);
      if (earlier && !cameToNothing(earlier)) return { turnId: earlier.id };
      const key = RETRY_KEY + (earlier?.id ?? id);
      // It keeps its age, so that an old command asks before it acts.
      const { sentAt } = turn;
      const { conversation } = await originOf(db, turn);
      const { turnId } = await inbox.accept({ conversation, input: turn.input, sentAt, key });
      return { turnId };
    },
    async replayTurn({ id, body, signal }) {
      const request = await replayOf(db, await findTurn(turns, id));
      const model = body.model || modelsOf(config)[0] || '';
      checkModel(config, model);
      const input = request.input.kind === 'message' ? { ...request.input, model } : request.input;
      return detailOf(db, await runReplay(storage, id, { ...request, input, model }, signal));
    },
    async previewTurn({ id, signal }) {
      const { turn, writes, passedOn } = await preview(storage, await findTurn(turns, id), signal);
      const targets = new Set(writes.flatMap(({ steps }) => steps.map(({ entityId }) => entityId)));
      const entities = targets.size > 0 ? (await workspace()).home.entities : undefined;
      const offline = [...targets]
        .flatMap((entityId) => entities?.get(entityId) ?? [])
        .filter(({ state }) => state === 'unavailable')
        .map(({ name }) => name);
      const text = plainText(turn.replyText);
      const shown = { turnId: turn.id, needsModel: passedOn };
      if (offline.length === 0)
        return { ...shown, status: turn.status === 'stopped' ? 'failed' : turn.status, text };
      const language = replayIn(turn.input)?.language ?? turn.language;
      const what = listOf(language, offline);
      const warning = label(language, 'receipts:offline', { what, count: offline.length });
      return { ...shown, status: 'failed', text: `${warning}\n${text}` };
    },
  };
}
