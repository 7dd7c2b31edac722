import { z } from 'zod';
import { SECOND } from '../../../core/clock.ts';
import type { Entity, Home } from '../../../core/home.ts';
import { escapeMarkdown, plainText } from '../../../core/markdown.ts';
import type { Tool } from '../../../core/tool-server.ts';
import { HomeError } from '../../../mcp/servers/home-assistant/session.ts';
import { eventually } from '../eventually.ts';
import { called } from '../stored/catalogue.ts';
import { automationTool, type Call, type Dependencies, refuse } from '../tool.ts';

const FEATURES = { install: 1, version: 2, backup: 8, notes: 16 };
const LONGEST_NOTES = 1400;
const INSTALL_MS = 15 * SECOND;

function supports({ attributes }: Entity, feature: keyof typeof FEATURES): boolean {
  return (Number(attributes.supported_features) & FEATURES[feature]) !== 0;
}

export function waitingUpdates(home: Home): Entity[] {
  return [...home.entities.values()].filter(({ domain, state }) => domain === 'update' && state === 'on');
}

/** By the entity's name, or by the title of what it updates. All of them if no name is given. */
export function updatesCalled(text: string | undefined, home: Home): Entity[] {
  const titled = waitingUpdates(home).map((one) => ({
    ...one,
    aliases: [...one.aliases, String(one.attributes.title ?? one.name)],
  }));
  return text === undefined ? titled : called(text, titled);
}

function factsOf({ name, attributes }: Entity): { name: string; from: string; to: string } {
  return { name, from: String(attributes.installed_version), to: String(attributes.latest_version) };
}

/** Some devices only have a sensor that says that there is one. */
export function updates({ home, say }: Call): string[] {
  const sensors = [...home.entities.values()].filter(
    ({ domain, deviceClass, state }) =>
      domain === 'binary_sensor' && deviceClass === 'update' && state === 'on',
  );
  return [
    ...waitingUpdates(home).map((update) =>
      say(update.attributes.in_progress ? 'health.installing' : 'health.update', factsOf(update)),
    ),
    ...sensors.map(({ name }) => say('health.update_sensor', { name })),
  ];
}

function theUpdate(text: string, call: Call): Entity {
  const [only, ...others] = updatesCalled(text, call.home);
  if (!only) refuse(call, 'bad_input', 'update.none', { name: text });
  return others.length === 0
    ? only
    : refuse(call, 'bad_input', 'update.which', {
        names: [only, ...others].map(({ name }) => name).join(', '),
      });
}

/** The confirmation names a version, so a newer one that has come since is not installed under it. */
function installable({ update, version }: { update: string; version: string }, call: Call): Entity {
  const entity = theUpdate(update, call);
  const facts = factsOf(entity);
  if (!supports(entity, 'install')) refuse(call, 'fatal', 'update.by_hand', facts);
  if (entity.attributes.in_progress) refuse(call, 'fatal', 'health.installing', facts);
  return version === facts.to ? entity : refuse(call, 'bad_input', 'update.other_version', facts);
}

/** Resolves with the outcome. Home Assistant answers only when it has finished, and may restart before that. */
async function install(
  entity: Entity,
  version: string,
  { home, signal }: Call,
): Promise<{ outcome: string; reason?: string }> {
  const service_data = {
    entity_id: entity.id,
    ...(supports(entity, 'backup') && { backup: true }),
    ...(supports(entity, 'version') && { version }),
  };
  let reason: string | undefined;
  home
    .send({ type: 'call_service', domain: 'update', service: 'install', service_data }, signal, 4)
    .catch((error) => {
      if (error instanceof HomeError && error.code !== 'no_answer') reason = error.message;
    });
  const now = (): Entity['attributes'] => home.entities.get(entity.id)?.attributes ?? {};
  await eventually(() => reason !== undefined || now().installed_version === version, INSTALL_MS);
  if (now().installed_version === version) return { outcome: 'installed' };
  if (reason !== undefined) return { outcome: 'failed', reason };
  return { outcome: now().in_progress ? 'started' : 'unconfirmed' };
}

/** Newer versions of Home Assistant send warnings beside the notes, and older ones the bare text. */
const notesSchema = z.union([
  z.string().nullable(),
  z
    .object({
      release_notes: z.string().nullable(),
      messages: z.array(z.object({ message: z.string() })).default([]),
    })
    .transform(({ release_notes, messages }) =>
      [...messages.map(({ message }) => message), release_notes].filter(Boolean).join('\n\n'),
    ),
]);

async function fullNotesOf({ id }: Entity, { home, signal }: Call): Promise<string | null> {
  return notesSchema.parse(await home.send({ type: 'update/release_notes', entity_id: id }, signal, 3));
}

export function updateTools(deps: Dependencies): Tool[] {
  const traits = { group: 'health', roles: ['admin'] } satisfies Partial<Tool>;
  const named = z.object({ update: z.string().describe('Its name, from home_health') });
  return [
    automationTool(deps, {
      ...traits,
      name: 'release_notes',
      effect: 'read',
      untrusted: true,
      description: 'What is new in a waiting update.',
      input: named,
      async run({ update }, call) {
        const entity = theUpdate(update, call);
        const { release_summary, release_url } = entity.attributes;
        const full = supports(entity, 'notes') ? await fullNotesOf(entity, call) : null;
        const notes = plainText(String(full || release_summary || ''));
        const shown = notes.length > LONGEST_NOTES ? `${notes.slice(0, LONGEST_NOTES)}…` : notes;
        const paragraphs = [
          call.say('health.update', factsOf(entity)),
          shown
            ? shown
                .split('\n')
                .map((line) => `> ${escapeMarkdown(line)}`)
                .join('\n')
            : call.say('update.no_notes'),
          release_url ? escapeMarkdown(String(release_url)) : '',
        ];
        return { data: { ids: [entity.id], text: paragraphs.filter(Boolean).join('\n\n') } };
      },
    }),
    automationTool(deps, {
      ...traits,
      name: 'install_update',
      effect: 'write',
      confirm: true,
      description: 'Install a waiting update. Hearth asks first.',
      input: named.extend({ version: z.string().describe('The version that is waiting') }),
      summarise(args, call) {
        const entity = installable(args, call);
        return call.say(
          supports(entity, 'backup') ? 'update.confirm_backup' : 'update.confirm',
          factsOf(entity),
        );
      },
      async run(args, call) {
        const entity = installable(args, call);
        const { outcome, reason = '' } = await install(entity, args.version, call);
        const facts = { ...factsOf(entity), reason };
        if (outcome === 'failed') refuse(call, 'fatal', 'update.failed', facts);
        return { data: { outcome }, notice: { text: call.say(`update.${outcome}`, facts) } };
      },
    }),
  ];
}
