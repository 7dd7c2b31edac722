import { z } from 'zod';
import { defineTool, type Tool, ToolError } from '../../../core/tool-server.ts';
import type { Field, Flow } from '../definition/flow.ts';

function describe(field: Field): string {
  const kind = field.type === 'choice' ? Object.keys(field.options).join('|') : field.type;
  return `${field.name}: ${kind}`;
}

/**
 * Changes nothing. The flows feature finds the result among the turn's outcomes, and checks it.
 * Times are left in words because code works out a date better than a small model does.
 */
export function fillFormTool(flows: Flow[]): Tool {
  const forms = flows.map(({ name, fields }) => `${name} {${fields.map(describe).join(', ')}}`).join('; ');
  return defineTool({
    name: 'fill_form',
    description: `Start or answer a form, with only what the person said. A time is the day and hour in their own words, such as "Friday 3pm". Forms: ${forms}`,
    input: z.object({
      form: z.string(),
      answers: z.record(z.string(), z.union([z.string().max(400), z.number(), z.null()])).default({}),
    }),
    effect: 'read',
    group: 'flows',
    async run({ form, answers }) {
      const flow = flows.find(({ name }) => name === form);
      const given = Object.entries(answers).filter(([, value]) => value !== null && value !== '');
      if (!flow || given.some(([key]) => !flow.fields.some(({ name }) => name === key)))
        throw new ToolError('bad_input', `No such form or field. The forms are: ${forms}`);
      const data = {
        form,
        answers: Object.fromEntries(given.map(([key, value]) => [key, String(value)])),
        note: 'Nothing is saved yet. The person is shown the form and its next question. Reply only "OK".',
      };
      return { data, private: flow.private };
    },
  });
}
