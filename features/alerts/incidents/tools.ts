import { z } from 'zod';
import type { Home } from '../../../core/home.ts';
import { defineTool, type Tool, ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { MessageInput } from '../../../core/turn.ts';
import { Incidents } from '../../../db/incidents.ts';
import { People } from '../../../db/people.ts';
import type { Host } from '../../host.ts';
import { changeIncident } from './change.ts';
import { afterAnswer, answers } from './course.ts';
import { hazardOf } from './hazards.ts';

/** For code alone: no text that the model reads can silence an alarm. */
export function answerAlertTool(host: Host): Tool {
  const { storage, clock } = host;
  return defineTool({
    name: 'answer_alert',
    description: 'Take, snooze or mute an alert.',
    effect: 'write',
    roles: ['admin', 'member'],
    input: z.object({ id: z.string(), answer: z.enum(answers) }),
    async run({ id, answer }, { person, language }) {
      const refusal = (key: string, values = {}): ToolError =>
        new ToolError('denied', key, t(language, key, values));
      if (answer === 'mute' && person.role !== 'admin') throw refusal('tools:denied');
      const [found, people] = await Promise.all([
        new Incidents(storage.db).find(id),
        new People(storage.db).list(),
      ]);
      if (!found) throw refusal('alerts:over');
      await changeIncident(host, found.entityId, async (latest, store) => {
        if (latest?.id !== id || latest.closedAt !== undefined) throw refusal('alerts:over');
        if (answer === 'mute') await store.mute(latest.entityId, latest.name);
        else if (latest.toldClear) throw refusal('alerts:over');
        else if (latest.takenBy)
          throw refusal('alerts:card.taken', {
            name: people.find((each) => each.id === latest.takenBy)?.name ?? '',
          });
        return afterAnswer(latest, answer, person.id, clock.now());
      });
      return { data: { answer }, notice: { text: t(language, `alerts:answered.${answer}`) } };
    },
  });
}

/** A reply to an alert quotes it, and would so carry an unexposed sensor's name to the model. */
export function withoutHiddenSensors(input: MessageInput, home: Home): MessageInput | undefined {
  const { quote, forwarded } = input;
  if (!quote && !forwarded) return undefined;
  const hidden = [...home.entities.values()].filter((entity) => !entity.exposed && hazardOf(entity, home));
  const blank = (text: string): string => hidden.reduce((rest, { name }) => rest.replaceAll(name, '…'), text);
  if ([quote ?? '', forwarded?.text ?? ''].every((text) => blank(text) === text)) return undefined;
  return {
    ...input,
    quote: quote && blank(quote),
    forwarded: forwarded && { ...forwarded, text: blank(forwarded.text) },
  };
}
