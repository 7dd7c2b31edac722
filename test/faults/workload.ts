/**
 * What people ask for in a fault run, and how the model answers. Each message has a number within its
 * chat, and the number shows in whatever the message causes: it is the story told, the degrees by which
 * the writer's thermostat rises, or the value that their timer sets. So a repeat names its cause.
 */
import type { HomeInput } from '../../demo/home-file.ts';
import { callTool, type Scripted, type SeenRequest } from '../support/model/index.ts';
import { answerErrand, detectors } from './errands.ts';
import type { Random } from './random.ts';
import type { Request } from './sightings.ts';

export const START_DEGREES = 20;

const SYLLABLES = ['ba', 'ko', 'li', 'mu', 'ne', 'ri', 'so', 'tu', 'vi', 'za'];

/** Digits in a device's name would be read as an amount. */
const nameOf = (chatId: number) => [...String(chatId + 1000)].map((digit) => SYLLABLES[+digit]).join('');

export const thermostatOf = (chatId: number) => `climate.${nameOf(chatId)}`;
export const dialOf = (chatId: number) => `input_number.${nameOf(chatId)}`;

export function homeFor(people: number, errands = 0): HomeInput {
  const entities = Array.from({ length: people }, (_, at) => [
    {
      entity_id: thermostatOf(at + 1),
      name: `${nameOf(at + 1)} thermostat`,
      state: 'heat',
      attributes: {
        hvac_modes: ['off', 'heat'],
        temperature: START_DEGREES,
        current_temperature: START_DEGREES,
        min_temp: 0,
        max_temp: 1_000_000,
        supported_features: 1,
      },
    },
    {
      entity_id: dialOf(at + 1),
      name: `${nameOf(at + 1)} dial`,
      state: 0,
      attributes: { min: 0, max: 1_000_000, step: 1 },
    },
  ]);
  return { temperature_unit: '°C', entities: [...entities.flat(), ...detectors(errands)] };
}

/** Writes and timers each come in two wordings: one that needs no model, and one that does. */
export function requestFor(chatId: number, number: number, random: Random): Request {
  const name = nameOf(chatId);
  const seconds = random.between(2, 8);
  const warmer = `make the ${name} thermostat ${number} degrees warmer`;
  const story = { kind: 'story', text: `Tell me story ${number}` } as const;
  const request = random.pick([
    ...[story, story, story, story],
    ...[warmer, warmer, `My aunt knits, ${warmer}`, `My aunt knits, so ${warmer}`].map(
      (text) => ({ kind: 'warmer', text }) as const,
    ),
    { kind: 'timer', seconds, text: `remind me in ${seconds} seconds to check oven ${number}` },
    {
      kind: 'timer',
      seconds,
      text: `My aunt bakes, so spin ${name} in ${seconds} seconds to check oven ${number}`,
    },
  ] as const);
  return { chatId, number, ...request };
}

export function answer(request: SeenRequest): Scripted {
  const { user, results, tools } = request;
  if (tools.length === 0) return 'They asked for stories, warmth and timers.';
  const errand = answerErrand(request);
  if (errand !== undefined) return errand;
  if (results.length > 0) return '';
  const text = user.trim().split('\n')[0] ?? '';
  const [, thermostat, degrees] = /the (\w+) thermostat (\d+) degrees warmer/.exec(text) ?? [];
  if (thermostat) {
    const data = { temperature_step: Number(degrees) };
    const entity_id = `climate.${thermostat}`;
    return callTool('call_service', { domain: 'climate', service: 'set_temperature', entity_id, data });
  }
  const [, dial, seconds, oven] = /(?:spin (\w+) )?in (\d+) seconds to check oven (\d+)/.exec(text) ?? [];
  if (oven) {
    const data = { value: Number(oven) };
    const call = { domain: 'input_number', service: 'set_value', entity_id: `input_number.${dial}`, data };
    const calls = dial ? [call] : [];
    return callTool('schedule', { in_seconds: Number(seconds), message: `check oven ${oven}`, calls });
  }
  return `Story ${/story (\d+)/.exec(text)?.[1]} is a short one.`;
}
