/** What surrounds Hearth, both when a release writes its data folder and when today's version opens it. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startDemoHome } from '../../demo/server.ts';
import { type HearthProcess, startHearth } from '../support/hearth.ts';
import { startModel } from '../support/model/index.ts';
import { type BotMessage, startTelegram, type Writer } from '../support/telegram/index.ts';

export type Scene = Awaited<ReturnType<typeof startScene>>;
export type SavedMessage = Pick<BotMessage, 'id' | 'chatId' | 'text' | 'buttons'>;

/** Its own home, so that a change to the simulated family home cannot orphan what a release stored. */
const entities = [
  { entity_id: 'lock.front_door', name: 'Front Door', state: 'locked' },
  { entity_id: 'light.kitchen_light', name: 'Kitchen Light', state: 'on' },
  { entity_id: 'light.hall_light', name: 'Hall Light', state: 'off' },
  { entity_id: 'switch.coffee_machine', name: 'Coffee Machine', state: 'off' },
  { entity_id: 'switch.study_heater', name: 'Study Heater', state: 'off' },
  { entity_id: 'switch.garden_pump', name: 'Garden Pump', state: 'off' },
  { entity_id: 'switch.games_console', name: 'Games Console', state: 'off' },
  { entity_id: 'binary_sensor.washer', name: 'Washer', state: 'on', attributes: { device_class: 'running' } },
];

/** Times are the home's, in March 2026: `06T18:00` is Friday the 6th, in the evening. */
const instantOf = (time: string) => Date.parse(`2026-03-${time}:00+01:00`);

export async function startScene(startsAt: string) {
  let offset = instantOf(startsAt) - Date.now();
  let hearth: HearthProcess | undefined;
  const clock = { now: () => Date.now() + offset };
  const folder = mkdtempSync(join(tmpdir(), 'hearth-upgrade-'));
  const [telegram, model, home] = await Promise.all([
    startTelegram({ floodLimits: false }),
    startModel({ script: () => 'Dumplings with chives.' }),
    startDemoHome({ port: 0, clock, timeZone: 'Europe/Berlin', home: { temperature_unit: '°C', entities } }),
  ]);
  const family = {
    dad: telegram.user({ id: 1, name: 'Dad', language: 'en' }),
    mum: telegram.user({ id: 2, name: 'Mum', language: 'zh' }),
    teenager: telegram.user({ id: 3, name: 'Teenager', language: 'en' }),
    child: telegram.user({ id: 4, name: 'Child', language: 'en' }),
  };

  return {
    ...family,
    family: Object.values(family),
    folder,
    telegram,
    model,
    home,
    state: (entityId: string) => home.state(entityId)?.state,
    /** Only the first admin is configured. Everyone else is known from the data folder alone. */
    async start(release?: string) {
      const env = {
        ...telegram.env,
        ...model.env,
        HA_URL: home.url,
        HA_TOKEN: home.token,
        HEARTH_DATA_DIR: folder,
        HEARTH_ADMINS: '1',
        TELEGRAM_PACING: 'off',
        CLOCK_START: String(clock.now()),
      };
      const nodeArgs = ['--import', new URL('clock.mjs', import.meta.url).href];
      hearth = await startHearth('start', env, { release, nodeArgs });
      await this.moveTo(clock.now());
      return hearth;
    },
    async moveTo(time: string | number) {
      const instant = typeof time === 'string' ? instantOf(time) : time;
      offset = instant - Date.now();
      hearth?.child.stdin?.write(`${instant}\n`);
      await hearth?.printed(new RegExp(`clock at ${instant}`));
    },
    /** Sends, and waits for a new message that matches. */
    say(person: Writer, text: string, answer: RegExp): Promise<BotMessage> {
      const { id } = person.send(text, { sentAt: clock.now() });
      return person.waitFor((message) => message.id > id && answer.test(message.text));
    },
    async close() {
      await hearth?.kill();
      await Promise.all([telegram, model, home].map((server) => server.close()));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Puts the bot's messages back under their old ids, as Telegram keeps them through an upgrade. */
export async function restoreChats({ telegram, family }: Scene, saved: SavedMessage[]): Promise<void> {
  for (const person of family) {
    let lastId = 0;
    for (const { id, chatId, text, buttons } of saved.filter(({ chatId }) => chatId === person.id)) {
      while (++lastId < id) person.send('…');
      await fetch(`${telegram.url}/bot${telegram.token}/sendMessage`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ chat_id: chatId, text, reply_markup: { inline_keyboard: buttons } }),
      });
    }
  }
  Object.assign(telegram.updates, { pending: [], nextId: 100_000 });
}
