import { z } from 'zod';
import { derivedId } from '../../../core/ids.ts';
import type { Mapping } from '../../../core/json.ts';
import { type Tool, ToolError } from '../../../core/tool-server.ts';
import { nameField } from '../arguments.ts';
import { called, knownTo, storedIdOf, theOneCalled, withEntityIds } from '../stored/catalogue.ts';
import { programOf } from '../stored/program.ts';
import { withoutSecrets, withSecretsOf } from '../stored/secrets.ts';
import { automationTool, type Call, type Dependencies, refuse } from '../tool.ts';
import { titleOf } from '../wording/titles.ts';
import { apply } from './apply.ts';
import { checkDraft, newSteps, withoutNewTemplates } from './checks.ts';
import { editable, readStored, SECTIONS, versionOf } from './file.ts';
import { type Edit, review, wordChanges } from './review.ts';
import { checkRights } from './ways-in.ts';

export const LONGEST_NAME = 100;
const VERSIONS_SHOWN = 8;

const parts = z.array(z.record(z.string(), z.unknown())).max(100).optional();
const versionField = z.string().describe('From read_automation');
const draftSchema = z.object({
  automation: nameField.optional().describe('The one to change. Leave out for a new one'),
  version: versionField.optional(),
  alias: z.string().trim().min(1).max(LONGEST_NAME).optional(),
  description: z.string().max(1000).optional(),
  triggers: parts,
  conditions: parts,
  actions: parts,
  mode: z.enum(['single', 'restart', 'queued', 'parallel']).optional(),
});
export type Draft = z.infer<typeof draftSchema>;

export const versionsSchema = z.object({
  text: z.string(),
  version: z.string(),
  /** Newest first. `restorable` is false where the automation did not exist before the change. */
  changes: z.array(z.object({ change: z.string(), restorable: z.boolean() })),
});

export const FOR_ADMINS = { group: 'automations', roles: ['admin'], private: true } satisfies Partial<Tool>;

/** The stored automation, if it is still the version that the writer saw. */
async function unchanged(
  automation: string,
  version: string | undefined,
  call: Call,
): Promise<Omit<Edit, 'after'>> {
  const entity = theOneCalled(automation, call, ['automation']);
  const { id, config } = await editable(entity, call);
  if (!version) throw new ToolError('bad_input', 'Call read_automation first, and give its version.');
  if (version !== versionOf(config)) refuse(call, 'fatal', 'edit.changed_meanwhile', { name: entity.name });
  return { id, name: entity.name, before: config };
}

export async function editOf({ automation, version, ...given }: Draft, call: Call): Promise<Edit> {
  const fresh = { id: `hearth_${derivedId(call.turnId, call.callId)}`, name: given.alias, before: null };
  const { id, name, before } = automation ? await unchanged(automation, version, call) : fresh;
  if (!name) throw new ToolError('bad_input', 'Give a new automation an alias.');
  const replaced = Object.entries(SECTIONS).flatMap(([key, old]) => (key in given ? old : []));
  if (before?.use_blueprint && replaced.length > 0) refuse(call, 'fatal', 'edit.blueprint', { name });
  const kept = Object.entries(before ?? { id }).filter(([key]) => !(replaced as string[]).includes(key));
  const after: Mapping = {
    ...Object.fromEntries(kept),
    ...withoutNewTemplates(withSecretsOf(before, given), before),
  };
  if (versionOf(after) === versionOf(before)) refuse(call, 'bad_input', 'edit.same', { name });
  const [draft, stored] = [await withEntityIds(after, call), before && (await withEntityIds(before, call))];
  await checkDraft(draft, stored, call);
  await checkRights(newSteps(programOf(draft), programOf(stored ?? {})), call);
  return { id, name, before, after };
}

/** A tool that shows an edit, and after a yes works it out again from the same arguments and makes it. */
function editTool<Input extends z.ZodObject>(
  deps: Dependencies,
  tool: Pick<Tool<Input>, 'name' | 'description' | 'input'> & Partial<Pick<Tool, 'group' | 'confirm'>>,
  edit: (args: z.output<Input>, call: Call) => Promise<Edit>,
): Tool {
  return automationTool(deps, {
    ...FOR_ADMINS,
    effect: 'write',
    confirm: true,
    ...tool,
    summarise: async (args, call) => review(await edit(args, call), call),
    run: async (args, call) => apply(deps, await edit(args, call), call),
  });
}

/** Back to how it was before a change. `version` is what must be stored now: by default, what that change left. */
async function reversal(
  { changes }: Dependencies,
  args: { change: string; version?: string },
  call: Call,
): Promise<Edit> {
  const change = (await changes.find(args.change)) ?? refuse(call, 'bad_input', 'versions.gone');
  const stored = await readStored(change.automationId, call);
  const name = String(change.before?.alias ?? change.name);
  if (versionOf(stored) !== (args.version ?? versionOf(change.after)))
    refuse(call, 'fatal', 'edit.changed_meanwhile', { name });
  if (versionOf(stored) === versionOf(change.before)) refuse(call, 'bad_input', 'edit.same', { name });
  return { id: change.automationId, name, before: stored, after: change.before, isReversal: true };
}

/** A deleted automation is found by the name that it had. */
async function listVersions(
  { changes }: Dependencies,
  automation: string,
  call: Call,
): Promise<z.infer<typeof versionsSchema>> {
  const { narrator, say, now, person, home, sight } = call;
  const exists = called(automation, knownTo(person, home, sight, ['automation'])).length > 0;
  const deleted = exists
    ? undefined
    : (await changes.list()).find(({ name }) => name.toLowerCase() === automation.toLowerCase());
  const entity = deleted ? undefined : theOneCalled(automation, call, ['automation']);
  const id = deleted?.automationId ?? (entity && storedIdOf(entity));
  const title = entity ? titleOf(entity, call) : say('title', { name: deleted?.name ?? automation });
  const found = id ? await changes.list(id, VERSIONS_SHOWN) : [];
  const lines = found.map(({ at, before, after }, index) => {
    const what =
      before && after
        ? wordChanges(before, after, call).slice(0, 3).join(narrator.say('between_fields'))
        : say(after ? 'versions.created' : 'versions.deleted');
    return `${index + 1}. ${say('versions.line', { when: narrator.moment(at, now), what })}`;
  });
  return {
    version: versionOf(id ? await readStored(id, call) : null),
    changes: found.map((change) => ({ change: change.id, restorable: change.before !== null })),
    text: [say(found.length > 0 ? 'versions.heading' : 'versions.none', { title }), ...lines].join('\n'),
  };
}

export function writeTools(deps: Dependencies): Tool[] {
  const named = z.object({ automation: nameField });
  return [
    automationTool(deps, {
      ...FOR_ADMINS,
      name: 'read_automation',
      effect: 'read',
      description: 'The configuration and version of an automation, to change or delete it.',
      input: named,
      async run({ automation }, call) {
        const entity = theOneCalled(automation, call, ['automation']);
        const { config } = await editable(entity, call);
        return { data: { ids: [entity.id], version: versionOf(config), config: withoutSecrets(config) } };
      },
    }),
    editTool(
      deps,
      {
        name: 'save_automation',
        description: `Create or change a Home Assistant automation, in its own syntax and without templates. Only the sections given are replaced. To message people, use {event: "hearth_notify", event_data: {message}}. Hearth reads the draft back and asks.`,
        input: draftSchema,
      },
      editOf,
    ),
    editTool(
      deps,
      {
        name: 'delete_automation',
        description: 'Delete an automation.',
        input: named.extend({ version: versionField }),
      },
      async ({ automation, version }, call) => ({
        ...(await unchanged(automation, version, call)),
        after: null,
      }),
    ),
    automationTool(deps, {
      ...FOR_ADMINS,
      name: 'automation_versions',
      effect: 'read',
      description: 'The changes made through Hearth to an automation, deleted ones too.',
      input: named,
      run: async ({ automation }, call) => ({ data: await listVersions(deps, automation, call) }),
    }),
    editTool(
      deps,
      {
        name: 'restore_automation',
        description:
          'Put an automation back as it was before a change. Both arguments come from automation_versions.',
        input: z.object({ change: z.string(), version: z.string() }),
      },
      (args, call) => reversal(deps, args, call),
    ),
    editTool(
      deps,
      {
        name: 'undo_automation_change',
        group: undefined,
        confirm: false,
        description: 'Undo a change.',
        input: z.object({ change: z.string() }),
      },
      (args, call) => reversal(deps, args, call),
    ),
  ];
}
