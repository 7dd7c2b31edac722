import { strToU8, zipSync } from 'fflate';
import { derivedId } from '../../core/ids.ts';
import { Cases, type SavedCase } from '../../db/cases.ts';
import { Names } from '../../db/names.ts';
import type { Storage } from '../../db/storage.ts';
import { type HomeFile, homeSchema } from '../../demo/home-file.ts';
import { domainOf } from '../../home/actions/services.ts';
import { statesMeant } from '../../home/kinds/states.ts';
import type { HomeCase } from './home-cases.ts';

/** What a device may gain when it comes on, and so need not have when the case is saved. */
const GAINED = [
  'brightness',
  'color_temp_kelvin',
  'rgb_color',
  'percentage',
  'preset_mode',
  'current_position',
  'volume_level',
  'is_volume_muted',
];

/** A saved case as `hearth eval home` has them. Of a device that should change, only what it names is judged. */
export function homeCaseOf({ id, request, expected }: SavedCase, file: HomeFile, home = 'home'): HomeCase {
  const { changes, says, asks } = expected;
  const targets = Object.keys(changes);
  const free = file.entities
    // A group follows its members.
    .filter(({ entity_id, attributes }) => entity_id in changes || Array.isArray(attributes.entity_id))
    .map(({ entity_id, attributes }) => [entity_id, ['state', ...GAINED, ...Object.keys(attributes)]]);
  // A television that is idle is on.
  const alike = file.entities.flatMap(({ entity_id, attributes }) => {
    const state = changes[entity_id]?.state;
    const states =
      (state === 'on' || state === 'off') && statesMeant(state, { domain: domainOf(entity_id), attributes });
    return states ? [[entity_id, states]] : [];
  });
  return {
    id,
    source: 'saved',
    home,
    language: request.language,
    text: request.text,
    kind: targets.length === 0 && says.length > 0 && !asks ? 'query' : 'control',
    speaker_area: request.person.room,
    now: new Date(request.at).toISOString(),
    targets,
    expect_changes: changes,
    accept_states: Object.fromEntries(alike),
    ignore_changes: Object.fromEntries(free),
    no_change_reason: asks ? 'needs_question' : undefined,
    expect_answer_all: says,
  };
}

/** A zip of the folder that `hearth eval home` takes. Taught names go along as aliases. */
export async function exportCases({ db, bus }: Storage): Promise<Buffer> {
  const cases = new Cases(db);
  const taught = await new Names(db, bus).list();
  const files: Record<string, Uint8Array> = {};
  const lines: string[] = [];
  for (const saved of (await cases.list()).reverse()) {
    const file = homeSchema.parse(await cases.homeFile(saved.id));
    for (const { kind, target, name } of taught) {
      const entity =
        kind === 'entity' ? file.entities.find(({ entity_id }) => entity_id === target) : undefined;
      const places = kind === 'area' ? file.areas : kind === 'floor' ? file.floors : [];
      (entity ?? places.find(({ id }) => id === target))?.aliases.push(name);
    }
    const text = JSON.stringify(file, null, 1);
    const home = `home-${derivedId('home', text)}`;
    files[`homes/${home}.json`] = strToU8(text);
    lines.push(`${JSON.stringify(homeCaseOf(saved, file, home))}\n`);
  }
  return Buffer.from(zipSync({ 'cases.jsonl': strToU8(lines.join('')), ...files }));
}
