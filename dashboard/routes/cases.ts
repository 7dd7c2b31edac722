import type { CaseRequest } from '../../core/cases.ts';
import { newId } from '../../core/ids.ts';
import type { Snapshot } from '../../core/receipt.ts';
import { version } from '../../core/version.ts';
import { Cases, nextCaseTurn, type SavedCase } from '../../db/cases.ts';
import { TurnSearch } from '../../db/turn-search.ts';
import type { DashboardContext } from '../context.ts';
import type { CaseOutcome } from '../contract/index.ts';
import type { reviewRoutes } from '../contract/review.ts';
import { conflict, notFound } from '../errors.ts';
import { type Handlers, saveAs } from '../handlers.ts';
import { draftOf, foundBy } from './case-draft.ts';
import { wordFault } from './case-fault.ts';
import { readOutcome, shownOutcome } from './case-outcome.ts';
import { originOf, replayOf } from './replay-of.ts';
import { checkModel } from './setup.ts';
import { findTurn } from './turn-views.ts';

type Names = Exclude<keyof typeof reviewRoutes, 'listAttention' | 'dismissAttention' | 'previewTurn'>;

export function caseHandlers({ storage, config, workspace }: DashboardContext): Handlers<Names> {
  const { db, inbox } = storage;
  const cases = new Cases(db);
  const turns = new TurnSearch(db);

  /** The copy of the home has the states that the operator gave, over those that the turn `found`. */
  async function store(
    saved: Omit<SavedCase, 'expected'>,
    outcome: CaseOutcome,
    found: Record<string, Snapshot> = {},
  ): Promise<{ id: string }> {
    const { home, capture } = await workspace();
    if (home.entities.size === 0) throw conflict('home_unknown');
    const expected = readOutcome(outcome, home);
    const given = outcome.devices.map(({ id, before }) => [
      id,
      { ...found[id], ...(before && { state: before }) },
    ]);
    const homeFile = await capture(
      { ...found, ...Object.fromEntries(given) },
      await cases.homeFile(saved.id),
    );
    return { id: await cases.save({ ...saved, expected }, homeFile) };
  }

  return {
    async draftCase({ id, language }) {
      const [turn, saved, open] = await Promise.all([
        findTurn(turns, id),
        cases.find('turn_id', id),
        workspace(),
      ]);
      if (!saved) return draftOf(storage, turn, open, language);
      return { basis: 'saved', ...shownOutcome(saved.expected, open.home, language) };
    },
    async saveCase({ id: turnId, body }) {
      const saved = await cases.find('turn_id', turnId);
      if (saved) return store(saved, body);
      const [turn, open] = await Promise.all([findTurn(turns, turnId), workspace()]);
      const request: CaseRequest = {
        ...(await replayOf(db, turn)),
        text: turn.inputText,
        person: (await originOf(db, turn)).person,
        at: turn.startedAt,
        timeZone: open.home.timeZone,
      };
      return store({ id: newId(), turnId, request }, body, await foundBy(db, turn, open));
    },
    async changeCase({ id, body }) {
      const saved = await cases.find('id', id);
      if (!saved) throw notFound('case');
      return store(saved, body);
    },
    async listCases({ language }) {
      const { home } = await workspace();
      return {
        cases: (await cases.list()).map(({ id, turnId, hasTurn, request, expected }) => ({
          id,
          turnId: hasTurn ? turnId : null,
          text: request.text,
          personName: request.person.name,
          ...shownOutcome(expected, home, language),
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
