import { wordsOf } from '../../language/words.ts';
import { Phrases } from '../ontology/phrases.ts';
import { phrasesFor } from '../vocabulary.ts';
import type { Kind, Meanings, States, Subject } from './kind.ts';

/** By device class, the words for `on` and the words for `off`. */
const WORDS: Record<string, [on: string, off: string]> = {
  battery: ['low', 'normal'],
  battery_charging: ['charging', ''],
  carbon_monoxide: ['detected triggered', 'clear normal'],
  cold: ['cold', 'normal'],
  connectivity: ['connected', 'disconnected'],
  door: ['open', 'closed'],
  garage_door: ['open', 'closed'],
  gas: ['detected triggered', 'clear normal'],
  heat: ['hot', 'normal'],
  light: ['detected', 'clear'],
  moisture: ['wet leaking detected triggered', 'dry clear normal'],
  motion: ['detected', 'clear'],
  moving: ['moving', ''],
  occupancy: ['occupied detected', 'vacant clear'],
  opening: ['open', 'closed'],
  plug: ['plugged', 'unplugged'],
  power: ['powered', 'unpowered'],
  presence: ['home detected', 'away clear'],
  problem: ['faulty detected', 'clear normal'],
  running: ['running', 'stopped finished'],
  safety: ['unsafe triggered', 'safe normal'],
  smoke: ['detected triggered', 'clear normal'],
  sound: ['noisy detected', 'clear'],
  tamper: ['tampered detected', 'clear normal'],
  update: ['outdated detected', 'updated'],
  vibration: ['vibrating detected', 'clear'],
  window: ['open', 'closed'],
};

const LOOSE_WORDS: typeof WORDS = {
  lock: ['unlocked', 'locked'],
  motion: ['occupied moving', 'vacant'],
  presence: ['occupied', 'vacant'],
};

const endings = new Phrases<true>();
for (const phrase of phrasesFor('states', 'finished')) endings.add(phrase, true);
const openings = new Phrases<true>();
for (const phrase of phrasesFor('classes', 'door', 'window', 'gate')) openings.add(phrase, true);

function statesOf([on, off] = ['', '']): States {
  const each = (words: string, state: string) => (words.match(/\w+/g) ?? []).map((word) => [word, [state]]);
  return Object.fromEntries([...each(on, 'on'), ...each(off, 'off')]);
}

function meanings({ deviceClass, name = '' }: Subject): Meanings {
  const loosely = { ...statesOf(['on detected', 'off clear']), ...statesOf(LOOSE_WORDS[deviceClass ?? '']) };
  const ifNamed = statesOf(
    deviceClass ? ['triggered', 'finished'] : ['triggered open running', 'finished closed stopped'],
  );
  if (deviceClass && deviceClass !== 'running')
    return { mainly: statesOf(WORDS[deviceClass]), loosely, ifNamed };
  const words = wordsOf(name);
  // "Run completed" comes on at the end, when "Running" goes off.
  if (endings.find(words).length > 0) return { mainly: { finished: ['on'] }, loosely };
  const isOpening = openings.find(words).some(({ end }) => end === words.length);
  return { mainly: statesOf(WORDS[deviceClass ?? (isOpening ? 'opening' : '')]), loosely, ifNamed };
}

export const binarySensor: Kind = {
  domains: ['binary_sensor'],
  senses: true,
  twoStates: true,
  deviceTypes: {
    opened: 'on',
    open: 'on',
    closed: 'off',
    detected: 'on',
    cleared: 'off',
    not_detected: 'off',
  },
  meanings,
  wordFor(state, { deviceClass }) {
    const words = WORDS[deviceClass ?? ''] ?? LOOSE_WORDS[deviceClass ?? ''];
    return words?.[['on', 'off'].indexOf(state)]?.split(' ')[0] || undefined;
  },
  notable: 'door garage_door window opening moisture smoke gas carbon_monoxide safety tamper problem'.split(
    ' ',
  ),
};
