// Says each sentence to Assist and to Hearth, with no model, in a real Home Assistant, and compares what changed.
// Run: npx tsx bench/assist/main.ts [language…]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { createLifetime } from '../../cli/lifetime.ts';
import { startRoles } from '../../cli/wiring/roles.ts';
import { parseConfig } from '../../core/config/schema.ts';
import { packageFile } from '../../core/package-file.ts';
import { readYamlFile } from '../../core/yaml-file.ts';
import { People } from '../../db/people.ts';
import type { ApiState } from '../../demo/simulation.ts';
import { hass, startRealHome } from '../../test/support/real-home.ts';
import { startTelegram, type Writer } from '../../test/support/telegram/index.ts';

const list = z.array(z.string());
const table = z.record(z.string(), z.string());
const sets = readYamlFile(
  packageFile('bench/assist/sentences.yaml'),
  z.record(
    z.string(),
    z.object({ names: table, orders: list, timers: list, questions: table, unlock: z.string(), traps: list }),
  ),
);
const ENTITIES: Record<string, string> = {
  lamp: 'light.bed_light',
  door: 'lock.street_door',
  blind: 'cover.hall_window',
  fan: 'fan.ceiling_fan',
  list: 'todo.shopping_list',
  plug: 'switch.decorative_lights',
  vacuum: 'vacuum.demo_vacuum_0_ground_floor',
};
const PLAYER = 'media_player.walkman';
const COMPARED = ['brightness', 'hs_color', 'current_position', 'temperature', 'volume_level', 'percentage'];
const WATCHED = /^(light|lock|cover|fan|media_player|todo|switch|vacuum|climate|valve|alarm_control_panel)\./;
const START: [string, Record<string, unknown>][] = [
  [
    'light.turn_on',
    {
      entity_id: [ENTITIES.lamp, 'light.kitchen_lights', 'light.ceiling_lights'],
      brightness: 180,
      hs_color: [200, 50],
    },
  ],
  ['light.turn_off', { entity_id: ENTITIES.lamp }],
  ['switch.turn_on', { entity_id: ENTITIES.plug }],
  ['fan.turn_off', { entity_id: ENTITIES.fan }],
  ['cover.set_cover_position', { entity_id: ENTITIES.blind, position: 20 }],
  ['climate.set_temperature', { entity_id: 'climate.hvac', temperature: 21 }],
  ['media_player.media_play', { entity_id: PLAYER }],
  ['media_player.volume_set', { entity_id: PLAYER, volume_level: 0.5 }],
  ['vacuum.stop', { entity_id: ENTITIES.vacuum }],
  ['lock.lock', { entity_id: ENTITIES.door }],
];

if (!hass) throw new Error('Run .ci/install-home-assistant, and set HEARTH_TEST_HASS to its hass.');
const [home, telegram] = await Promise.all([startRealHome(), startTelegram({ floodLimits: false })]);
const folder = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
const lifetime = createLifetime(
  parseConfig({
    ...telegram.env,
    HA_URL: home.url,
    HA_TOKEN: home.token,
    HEARTH_DATA_DIR: folder,
    HEARTH_PORT: '0',
    HEARTH_LOG_LEVEL: 'error',
    HEARTH_MESSAGES_PER_MINUTE: '100000',
    TELEGRAM_PACING: 'off',
  }),
);

type States = Map<string, string>;

/** The watched states, once the blind, which takes a second for each tenth of its way, has stopped. */
async function states(): Promise<States> {
  const all = (await home.send<ApiState[]>({ type: 'get_states' })).filter(({ entity_id }) =>
    WATCHED.test(entity_id),
  );
  if (all.some(({ state }) => /^(opening|closing|locking|unlocking)$/.test(state)))
    return sleep(200).then(states);
  return new Map(
    all.map(({ entity_id, state, attributes }) => [
      entity_id,
      JSON.stringify([state, ...COMPARED.map((key) => attributes[key])]),
    ]),
  );
}

/** What `act` changes, from the same start each time. */
async function changesOf(act: () => Promise<unknown>): Promise<string> {
  const before = await states();
  await act();
  const changed = [...(await states())].filter(([id, now]) => before.get(id) !== now);
  if (changed.length > 0) await reset();
  return changed.join(' ');
}

async function reset(): Promise<void> {
  for (const [service, data] of START) await home.call(service, data);
  const { items } = await home.send<{ items: { uid: string }[] }>({
    type: 'todo/item/list',
    entity_id: ENTITIES.list,
  });
  if (items.length > 0)
    await home.call('todo.remove_item', { entity_id: ENTITIES.list, item: items.map(({ uid }) => uid) });
  await states();
}

async function rename(names: Record<string, string>): Promise<void> {
  for (const [key, name] of Object.entries(names)) {
    const entity_id = ENTITIES[key];
    await home.send(
      entity_id
        ? { type: 'config/entity_registry/update', entity_id, aliases: [null, name] }
        : { type: 'config/area_registry/update', area_id: key, aliases: [name] },
    );
  }
  await sleep(2000);
}

try {
  // The demo's own locks are in no registry, so they can take no alias.
  await home.addSwitchAs('lock.street_door', 'switch.ac');
  await home.send({ type: 'config/entity_registry/update', entity_id: ENTITIES.door, name: 'Street Door' });
  const { db } = (await startRoles(lifetime, ['dispatcher', 'worker'])).runtime.storage;
  const say = async (writer: Writer, text: string): Promise<string> => {
    const count = writer.messages.length;
    writer.send(text);
    const busy = `select from inbox where status = 'waiting' union all select from outbox where settled_at is null`;
    while (writer.messages.length === count || (await db.query(busy)).length > 0) await sleep(20);
    return writer.messages.at(-1)?.text ?? '';
  };
  const { device_id } = await home.send({ type: 'config/entity_registry/get', entity_id: ENTITIES.lamp });
  const plans = async () => (await db.query('select from plans')).length;
  const chosen = process.argv.slice(2);
  const rows = [];
  let lastId = 0;
  await reset();
  for (const [language, set] of Object.entries(sets)) {
    if (chosen.length > 0 && !chosen.includes(language)) continue;
    const joins = async (role: 'admin' | 'child'): Promise<Writer> => {
      const id = ++lastId;
      await new People(db).save({
        id: `tg:${id}`,
        name: role,
        role,
        language: null,
        room: 'bedroom',
        expiresAt: null,
      });
      return telegram.user({ id, name: role, language });
    };
    const [parent, child] = [await joins('admin'), await joins('child')];
    const toAssist = (text: string) =>
      home.send<{ response: { response_type: string; data: { code?: string } } }>({
        type: 'conversation/process',
        text,
        language,
        device_id,
      });
    await rename(set.names);
    const row = {
      language,
      sentences: 0,
      assist: 0,
      both: 0,
      afterATap: 0,
      hearthAlone: 0,
      wrong: 0,
      assistOnTraps: 0,
      adminUnlocked: 0,
      childUnlocked: 0,
    };
    const score = (text: string, byAssist: boolean, byHearth: boolean, note: string): void => {
      row.sentences++;
      row.assist += Number(byAssist);
      row.both += Number(byAssist && byHearth);
      row.hearthAlone += Number(!byAssist && byHearth);
      const outcome = byAssist ? 'missed' : byHearth ? 'alone' : 'neither';
      if (!byAssist || !byHearth) console.log(`${language} ${outcome}: ${text} → ${note}`);
    };
    for (const text of [...set.orders, set.unlock]) {
      const wanted = await changesOf(() => toAssist(text));
      let reply = '';
      const got = await changesOf(async () => {
        reply = await say(parent, text);
        if (!wanted || !(text === set.unlock || text.endsWith('?'))) return;
        row.afterATap++;
        await say(parent, 'yes');
      });
      if (got && text === set.unlock) row.adminUnlocked++;
      if (got && wanted && got !== wanted) row.wrong++;
      score(text, !!wanted, wanted ? got === wanted : !!got, `${reply} | ${got} | ${wanted}`);
    }
    for (const text of set.timers) {
      // Assist sets a timer only on a satellite, so here it need only understand.
      const understood = (await toAssist(text)).response.data.code !== 'no_intent_match';
      const before = await plans();
      const reply = await say(parent, text);
      score(text, understood, (await plans()) > before && reply.includes(`${/\d+/.exec(text)}`), reply);
    }
    for (const [text, expected] of Object.entries(set.questions)) {
      const answered = (await toAssist(text)).response.response_type !== 'error';
      const reply = await say(parent, text);
      const [turn] = await db.query<{ route: string }>(
        'select route from turns order by started_at desc limit 1',
      );
      score(text, answered, turn?.route === 'assist' && reply.includes(expected), reply);
    }
    for (const text of set.traps) {
      if (await changesOf(() => toAssist(text))) row.assistOnTraps++;
      const before = await plans();
      if ((await changesOf(() => say(parent, text))) || (await plans()) > before) {
        row.wrong++;
        console.log(`${language} wrong: ${text}`);
      }
    }
    if (await changesOf(() => say(child, set.unlock))) row.childUnlocked++;
    console.log(JSON.stringify(row));
    rows.push(row);
  }
  console.table(rows);
} finally {
  await lifetime.close();
  await Promise.all([home.close(), telegram.close()]);
  rmSync(folder, { recursive: true, force: true });
}
