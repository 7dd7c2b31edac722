import type { Feature, Finished } from '../../agent/feature.ts';
import { DAY, HOUR } from '../../core/clock.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import { type Denial, Denials } from '../../db/denials.ts';
import { QuestionStore } from '../../db/questions.ts';
import type { Host } from '../host.ts';

type Refused = Omit<Denial, 'turnId' | 'at'>;

/** Puts what a rule or a person refused into the action record. */
export function denials({ storage, home, clock, config }: Host): Feature {
  const record = new Denials(storage.db);
  const questions = new QuestionStore(storage.db);

  function byRules({ outcomes }: Finished, personId: string): Refused[] {
    return outcomes
      .filter(({ effect, failure, asked }) => effect === 'write' && failure?.kind === 'denied' && !asked)
      .map(({ call, failure }) => ({
        callId: call.id,
        personId,
        tool: call.name,
        entityIds: (JSON.stringify(call.args).match(/\w+\.\w+/g) ?? []).filter((id) => home.entities.has(id)),
        text: failure?.reply || escapeMarkdown(call.name),
      }));
  }

  async function byAnswer(turnId: string): Promise<Refused[]> {
    return (await questions.deniedIn(turnId)).flatMap(({ calls, conversation, answer }) =>
      calls
        .filter(({ effect }) => effect === 'write')
        .map(({ call, steps = [], summary }) => ({
          callId: call.id,
          personId: conversation.personId,
          deniedBy: answer?.by,
          tool: call.name,
          entityIds: steps.map(({ entityId }) => entityId),
          steps,
          text: summary,
        })),
    );
  }

  const tidy = (): Promise<void> => record.forgetBefore(clock.now() - config.HEARTH_ACTION_DAYS * DAY);
  return {
    name: 'denials',
    jobs: [{ what: 'forget old denials', everyMs: HOUR, run: tidy }],
    async finish(done, { turn }) {
      const answered = done.route === 'approval' ? await byAnswer(turn.id) : [];
      for (const refused of [...byRules(done, turn.person.id), ...answered])
        await record.add({ ...refused, turnId: turn.id, at: turn.startedAt });
      return undefined;
    },
  };
}
