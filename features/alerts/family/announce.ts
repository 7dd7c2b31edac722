import { z } from 'zod';
import type { Entity } from '../../../core/home.ts';
import { defineTool, type Tool, type ToolContext, ToolError } from '../../../core/tool-server.ts';
import { label, listOf, t } from '../../../core/translate.ts';
import { canSpeak } from '../../../home/kinds/media-player.ts';
import { HomeError } from '../../../mcp/servers/home-assistant/session.ts';
import type { Host } from '../../host.ts';

const input = z.object({
  message: z.string().trim().min(1).max(500),
  entity_id: z.array(z.string()).max(50).optional().describe('Media players. All speakers if absent'),
});

/** Not for children or guests: what a speaker says, another assistant in the room may obey. */
export function announceTool(host: Host): Tool {
  const words = (key: string, speakers: Entity[], message: string, language: string): string =>
    t(language, `alerts:announce.${key}`, {
      message,
      names: listOf(
        language,
        speakers.map(({ name }) => name),
      ),
    });
  return defineTool({
    name: 'announce',
    group: 'family',
    effect: 'write',
    roles: ['admin', 'member'],
    deadlineSeconds: 30,
    description: 'Say something aloud on speakers.',
    input,
    async summarise({ message, entity_id }, context) {
      voiceOf(host, context.language);
      const speakers = await speakersOf(entity_id, context, host);
      return words('ask', speakers, message, context.language);
    },
    async run({ message, entity_id }, context) {
      const { person, language, signal } = context;
      const speech = {
        entity_id: voiceOf(host, language).id,
        message: label(language, 'alerts:announce.spoken', { name: person.name, message }),
      };
      const speakers = await speakersOf(entity_id, context, host);
      const accepted = await Promise.all(speakers.map((each) => speak(each, speech, host, signal)));
      const sent = speakers.filter((_, at) => accepted[at]);
      const failed = speakers.filter((_, at) => !accepted[at]);
      const lines = Object.entries({ sent, failed }).flatMap(([key, each]) =>
        each.length > 0 ? words(key, each, message, language) : [],
      );
      if (sent.length === 0) throw new ToolError('fatal', 'No speaker confirmed it.', lines.join(' '));
      const data = { sent_to: sent.map(({ name }) => name), failed: failed.map(({ name }) => name) };
      return { data, notice: { text: lines.join(' ') } };
    },
  });
}

/** One call each, because Home Assistant reports a whole batch as failed when one speaker objects. */
async function speak({ id }: Entity, speech: object, { home }: Host, signal: AbortSignal): Promise<boolean> {
  const service_data = { ...speech, media_player_entity_id: id };
  try {
    await home.send({ type: 'call_service', domain: 'tts', service: 'speak', service_data }, signal, 4);
    return true;
  } catch (error) {
    if (!(error instanceof HomeError)) throw error;
    return false;
  }
}

function voiceOf({ home }: Host, language: string): Entity {
  const voice = [...home.entities.values()].find(
    ({ domain, state }) => domain === 'tts' && state !== 'unavailable',
  );
  if (voice) return voice;
  throw new ToolError(
    'fatal',
    'Home Assistant has no text-to-speech.',
    t(language, 'alerts:announce.no_voice'),
  );
}

/** Those that this person could start playing without asking anyone. */
async function speakersOf(
  ids: string[] | undefined,
  { person, language, signal }: ToolContext,
  { home, rights }: Host,
): Promise<Entity[]> {
  const isWanted = (entity: Entity): boolean => ids?.includes(entity.id) ?? entity.deviceClass !== 'tv';
  const able = [...home.entities.values()].filter(
    (each) => canSpeak(each) && isWanted(each) && each.state !== 'unavailable',
  );
  const rulings = await Promise.all(
    able.map(({ id }) => {
      const steps = [{ entityId: id, service: 'media_player.media_play', data: {} }];
      return rights.ruleOnService({ person, language, args: {}, steps, signal });
    }),
  );
  const speakers = able.filter((each, at) => rights.sight(person)(each) && rulings[at]?.verdict === 'allow');
  if (speakers.length > 0) return speakers;
  const seen = [...home.entities.values()].filter(
    (each) => each.domain === 'media_player' && isWanted(each) && rights.sight(person)(each),
  );
  throw new ToolError(
    'fatal',
    `No such speaker can be used. ${whyNone(seen, 'en')}`,
    whyNone(seen, language),
  );
}

function whyNone(players: Entity[], language: string): string {
  const isOffline = ({ state }: Entity): boolean => state === 'unavailable';
  const reasons = {
    offline: players.filter(isOffline),
    cannot_play: players.filter((each) => !isOffline(each) && !canSpeak(each)),
    not_allowed: players.filter((each) => !isOffline(each) && canSpeak(each)),
  };
  const lines = Object.entries(reasons).flatMap(([key, each]) =>
    each.length > 0
      ? t(language, `alerts:announce.${key}`, {
          names: listOf(
            language,
            each.map(({ name }) => name),
          ),
        })
      : [],
  );
  return lines.join(' ') || t(language, 'alerts:announce.no_speaker');
}
