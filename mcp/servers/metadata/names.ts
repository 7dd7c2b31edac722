import { z } from 'zod';
import type { Role } from '../../../core/person.ts';
import { defineTool, type Tool, ToolError, type ToolResult } from '../../../core/tool-server.ts';
import { label, t } from '../../../core/translate.ts';
import { MAX_NAME_LENGTH, nameHandle, nameKinds, type TaughtName } from '../../../home/ontology/additions.ts';
import { describePhrase, MAX_PHRASE_LENGTH } from '../../../home/ontology/learned.ts';
import { isAmong, MAX_TAUGHT_NAMES, type NameStore, objectionTo } from '../../../home/ontology/naming.ts';
import { type MetadataOptions, View } from './view.ts';

const MAX_BUTTONS = 10;
/** A name changes what everyone's words mean. */
const TEACHERS: Role[] = ['admin', 'member'];

/** What the name stands for. Undefined if that does not exist, or the person may not see it. */
function meaningOf({ ontology, sight, context }: View, taught: TaughtName): string | undefined {
  const { kind, target } = taught;
  if (kind === 'phrase') return describePhrase(taught, ontology.home, sight, context.language);
  if (kind === 'entity') return ontology.seen(target, sight)?.name;
  if (kind === 'area' || kind === 'floor') return ontology.home[`${kind}s`].get(target)?.name;
  const exists = (kind === 'class' ? ontology.classes : ontology.attributes).has(target);
  return exists ? ontology.lexicon.nameOf(`${kind}:${target}`, context.language) : undefined;
}

/** Names of devices that have gone stay listed, so that they can be removed. */
function visibleNames(view: View): (TaughtName & { means: string })[] {
  const gone = label(view.context.language, 'names:gone');
  return view.ontology.taught.flatMap((taught) => {
    const means = meaningOf(view, taught);
    const { home } = view.ontology;
    const exists =
      taught.kind === 'phrase'
        ? describePhrase(taught, home, () => true, view.context.language)
        : taught.kind === 'entity' && home.entities.has(taught.target);
    const isHidden = !means && exists;
    return isHidden ? [] : [{ ...taught, means: means ?? gone }];
  });
}

/** The call that gives a name back the meaning that it has now, or none. */
function reversalOf({ ontology }: View, name: string): ToolResult['undo'] {
  const before = ontology.taught.find((taught) => isAmong([taught], name));
  // A phrase comes back by saying it and confirming the guess.
  if (before?.kind === 'phrase') return undefined;
  return [before ? { name: 'teach_name', args: before } : { name: 'forget_name', args: { name } }];
}

const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);

export function nameTools(options: MetadataOptions, store: NameStore): Tool[] {
  const teach = defineTool({
    name: 'teach_name',
    description: 'Teach the whole household another name for an entity, area, floor, class or attribute.',
    group: 'names',
    effect: 'write',
    roles: TEACHERS,
    input: z.object({
      name,
      kind: z.enum(nameKinds).default('entity'),
      target: z.string().describe('Its id'),
    }),
    summarise: (taught, context) =>
      t(context.language, 'names:teach', {
        name: taught.name,
        target: meaningOf(new View(options, context), taught) ?? taught.target,
      }),
    async run(taught, context) {
      const view = new View(options, context);
      const say = (key: string, target = ''): string =>
        t(context.language, `names:${key}`, { name: taught.name, target });
      const means = meaningOf(view, taught);
      if (!means) throw new ToolError('bad_input', `There is no ${taught.kind} "${taught.target}".`);
      const objection = objectionTo(taught, view.ontology, store, visibleNames(view));
      if (objection === 'taken') {
        throw new ToolError(
          'bad_input',
          `"${taught.name}" cannot be a name: it means something else.`,
          say('taken'),
        );
      }
      if (objection === 'too_many') {
        throw new ToolError('fatal', `There are ${MAX_TAUGHT_NAMES} names already.`, say('too_many'));
      }
      const undo = reversalOf(view, taught.name);
      await store.save(taught);
      return { data: { taught: taught.name, means }, notice: { text: say('taught', means) }, undo };
    },
  });
  const forget = defineTool({
    name: 'forget_name',
    description: 'Remove a taught name or a learned phrase.',
    group: 'names',
    effect: 'write',
    roles: TEACHERS,
    input: z.object({ name: z.string().trim().min(1).max(MAX_PHRASE_LENGTH) }),
    summarise: (args, { language }) => t(language, 'names:forget', args),
    async run(args, context) {
      const say = (key: string): string => t(context.language, `names:${key}`, args);
      const view = new View(options, context);
      if (!isAmong(visibleNames(view), args.name)) {
        throw new ToolError('bad_input', `"${args.name}" is not a taught name.`, say('unknown'));
      }
      const undo = reversalOf(view, args.name);
      await store.remove(args.name);
      return { data: { forgotten: args.name }, notice: { text: say('forgotten') }, undo };
    },
  });
  const list = defineTool({
    name: 'list_names',
    description: 'Show the person the taught names.',
    group: 'names',
    effect: 'read',
    input: z.object({}),
    async run(_, context) {
      const { language, person } = context;
      const names = visibleNames(new View(options, context));
      const lines = names.map(
        (each) =>
          `- ${t(language, each.kind === 'phrase' ? 'names:phrase' : 'names:line', { name: each.name, target: each.means })}`,
      );
      const text = [t(language, `names:${names.length > 0 ? 'list' : 'none'}`), ...lines].join('\n');
      const buttons = (TEACHERS.includes(person.role) ? names.slice(-MAX_BUTTONS) : []).map((each) => [
        {
          label: label(language, 'names:forget', { name: each.name }),
          data: `name:${nameHandle(each.name)}`,
        },
      ]);
      return { data: { names }, notice: { text, buttons } };
    },
  });
  return [teach, forget, list];
}
