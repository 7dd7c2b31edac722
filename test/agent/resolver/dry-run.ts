import { actionsFor } from '../../../agent/resolver/actions.ts';
import { answerFrom } from '../../../agent/resolver/answers.ts';
import { complete, locate, parse } from '../../../agent/resolver/plan.ts';
import { readOf } from '../../../agent/resolver/reads.ts';
import type { Situation } from '../../../agent/resolver/situation.ts';
import { thingsOf } from '../../../agent/resolver/tasks.ts';
import type { Entity } from '../../../core/home.ts';
import { detectLanguage } from '../../../core/language.ts';
import { plainText } from '../../../core/markdown.ts';
import { rowOf } from '../../../home/ontology/rows.ts';

/** What the resolver would do or say, on one line. Sentences joined by ` / ` follow on from each other. */
export function dryRun(conversation: string, start: Situation): string {
  let situation = start;
  let outcome = '';
  for (const text of conversation.split(' / ')) {
    const { scanned, readings } = parse(text, situation);
    const located = locate(complete(readings, situation), scanned, situation);
    if (located.kind === 'miss') return `miss ${located.code}`;
    if (located.kind === 'ambiguous') return `ask ${located.candidates.map(({ id }) => id).join()}`;
    const actions = actionsFor(located.tasks, situation);
    if (!actions) return 'miss task_planning_empty';
    const { ontology, now } = situation;
    const said = located.tasks.flatMap((task) => {
      const read = readOf(task);
      if (read?.actions[0]?.name !== 'data_query') return read?.actions[0]?.name ?? [];
      const rows = thingsOf(task).map((thing) =>
        rowOf(ontology, thing, ontology.home.entities.get(thing.id) as Entity, now, read.query.attribute),
      );
      return plainText(answerFrom(rows, { ...read, ontology, language: detectLanguage(text) ?? 'en' }).text);
    });
    const done = actions.map(({ args }) => {
      const { service, entity_id, data = {} } = args as { service: string; entity_id: string; data?: object };
      return ['do', service, entity_id, ...Object.entries(data).map((pair) => pair.join('='))].join(' ');
    });
    outcome = [...said, ...done].join('; ').replace(/\n+/g, ' ');
    situation = { ...situation, focus: located.focus };
  }
  return outcome;
}
