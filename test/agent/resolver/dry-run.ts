import { answerFrom } from '../../../agent/resolver/answers.ts';
import { likelyIn } from '../../../agent/resolver/guess.ts';
import type { Situation } from '../../../agent/resolver/situation.ts';
import { type Plan, understand } from '../../../agent/resolver/steps.ts';
import type { Entity } from '../../../core/home.ts';
import { detectLanguage } from '../../../core/language.ts';
import { plainText } from '../../../core/markdown.ts';
import type { Thing } from '../../../home/ontology/ontology.ts';
import { rowOf } from '../../../home/ontology/rows.ts';
import { utteranceOf } from '../../../language/utterance.ts';

/**
 * What the resolver would do, say or offer, on one line. Sentences joined by ` / ` follow on from each other.
 * A guess is `miss <code>, offer <calls>`, since nothing is done.
 */
export function dryRun(conversation: string, start: Situation): string {
  let situation = start;
  let outcome = '';
  for (const text of conversation.split(' / ')) {
    const meant = understand(utteranceOf(text), situation, () => {});
    if (meant.kind === 'ambiguous') return `ask ${meant.candidates.map(({ id }) => id).join()}`;
    if (meant.kind === 'miss') {
      const likely = likelyIn(meant.parsed, situation);
      return `miss ${meant.code}${likely ? `, offer ${callsIn(likely.plan).join('; ') || 'a look'}` : ''}`;
    }
    const done = callsIn(meant).map((call) => `do ${call}`);
    outcome = [...answersIn(meant, situation, text), ...done].join('; ').replace(/\n+/g, ' ');
    situation = { ...situation, focus: meant.focus };
  }
  return outcome;
}

function callsIn({ writes }: Plan): string[] {
  return writes.map(({ name, args }) => {
    const {
      service = name,
      entity_id,
      data = {},
    } = args as { service?: string; entity_id: string; data?: object };
    return [service, entity_id, ...Object.entries(data).map((pair) => pair.join('='))].join(' ');
  });
}

function answersIn({ reads }: Plan, { ontology, now }: Situation, text: string): string[] {
  return reads.flatMap((read) => {
    const [action] = read.actions;
    if (action?.name !== 'data_query') return action?.name ?? [];
    const rows = (action.args as { entity_ids: string[] }).entity_ids.map((id) => {
      const [thing, entity] = [ontology.things.get(id) as Thing, ontology.home.entities.get(id) as Entity];
      return rowOf(ontology, thing, entity, now, read.query.attribute);
    });
    return plainText(answerFrom(rows, { ...read, ontology, language: detectLanguage(text) ?? 'en' }).text);
  });
}
