import type { CaseRequest } from '../../core/cases.ts';
import { newId } from '../../core/ids.ts';
import type { Snapshot } from '../../core/receipt.ts';
import { version } from '../../core/version.ts';
import { Cases, nextCaseTurn } from '../../db/cases.ts';
import { TurnSearch, type WholeTurn } from '../../db/turn-search.ts';
import type { DashboardContext } from '../context.ts';
import type { CaseOutcome } from '../contract/index.ts';
import type { reviewRoutes } from '../contract/review.ts';
import { conflict, invalid, notFound } from '../errors.ts';
import { type Handlers, saveAs } from '../handlers.ts';
import { draftOf, receiptsOf, withStates, writesOf } from './case-draft.ts';
import { wordFault } from './case-fault.ts';
import { originOf, replayOf } from './replay-of.ts';
import { checkModel } from './setup.ts';
import { findTurn } from './turn-views.ts';

type Names = Exclude<keyof typeof reviewRoutes, 'listAttention' | 'dismissAttention' | 'previewTurn'>;

export function caseHandlers({ storage, config, workspace }: DashboardContext): Handlers<Names> {
  const { db, inbox } = storage;
  const cases = new Cases(db);
  const turns = new TurnSearch(db);

  /** The states that the case needs: as the operator gave them, over what the turn found before it wrote. */
  async function statesFor(
    turn: WholeTurn,
    { devices }: CaseOutcome,
  ): Promise<Record<string, Partial<Snapshot>>> {
    const receipts = receiptsOf(await writesOf(db, turn)).reverse();
    const found = Object.fromEntries(receipts.map(({ entityId, before }) => [entityId, before ?? {}]));
    const given = devices.map(({ id, before }) => [id, { ...found[id], ...(before && { state: before }) }]);
    return { ...found, ...Object.fromEntries(given) };
  }

  return {
    draftCase: async ({ id, language }) =>
      draftOf(db, await findTurn(turns, id), await workspace(), language),
    async saveCase({ id: turnId, body }) {
      const turn = await findTurn(turns, turnId);
      const { home, capture } = await workspace();
      if (home.entities.size === 0) throw conflict('home_unknown');
      const unknown = body.devices.find(({ id }) => !home.entities.get(id)?.exposed);
      if (unknown) throw invalid('devices', 'unknown_device', { name: unknown.id });
      const request: CaseRequest = {
        ...(await replayOf(db, turn)),
        text: turn.inputText,
        person: (await originOf(db, turn)).person,
        at: turn.startedAt,
        timeZone: home.timeZone,
      };
      const { devices, ...rest } = body;
      const changes = devices
        .filter(({ changes }) => changes)
        .map(({ id, after, attributes }) => [id, { state: after, attributes }]);
      const saved = {
        id: newId(),
        turnId,
        request,
        expected: { ...rest, changes: Object.fromEntries(changes) },
      };
      const homeFile = await capture(await statesFor(turn, body));
      await db.transaction((sql) => new Cases(sql).save(saved, homeFile));
      return { id: saved.id };
    },
    async listCases({ language }) {
      const { home } = await workspace();
      return {
        cases: (await cases.list()).map(({ id, turnId, request, expected: { changes, ...rest } }) => ({
          id,
          turnId,
          text: request.text,
          personName: request.person.name,
          ...rest,
          devices: Object.entries(changes).map(([id, { state, attributes }]) => {
            const name = home.entities.get(id)?.name ?? id;
            return withStates({ id, name, changes: true, after: state, attributes }, home, language);
          }),
        })),
      };
    },
    async removeCase({ id }) {
      if (!(await cases.remove(id))) throw notFound('case');
      return { ok: true };
    },
    async exportCases({ reply }) {
      const zip = await (await workspace()).exportCases();
      saveAs(reply.type('application/zip'), 'hearth-cases.zip');
      return zip;
    },
    async startRun({ body: { model = null } }) {
      if (model) checkModel(config, model);
      const id = newId();
      const first = nextCaseTurn(id);
      await db.transaction(async (sql) => {
        if (!(await new Cases(sql).startRun({ id, version, model }))) throw conflict('no_cases');
        await inbox.store(sql, first);
      });
      void inbox.wake(first.conversation);
      return { id };
    },
    listRuns: async () => ({ runs: await cases.runs() }),
    async getRun({ id, language }) {
      const [{ home }, results] = await Promise.all([workspace(), cases.results(id)]);
      return {
        results: results.map(({ fault, ...result }) => ({
          ...result,
          cause: fault && wordFault(fault, home, language),
        })),
      };
    },
    async stopRun({ id }) {
      if (!(await cases.stopRun(id))) throw notFound('run');
      return { ok: true };
    },
  };
}
