/** A kind of device. Its words are in each language's `resolver/vocabulary.yaml`. */
export interface ClassDefinition {
  parent?: string;
  /** Its members, as `domain` or `domain.device_class`. */
  kinds?: string[];
  /** Domains whose entities are members when their name says so, as with a switch called "Porch light". */
  named?: string[];
  /** People also say this for others of its parent class: "the blinds" for curtains. */
  loose?: boolean;
}

const domain = (name: string, ...named: string[]): ClassDefinition => ({
  parent: 'device',
  kinds: [name],
  named,
});
const lighting = (parent: string): ClassDefinition => ({ parent, named: ['light', 'switch'] });
const covering = (name: string): ClassDefinition => ({
  parent: 'window_covering',
  kinds: [`cover.${name}`],
  named: ['cover'],
  loose: true,
});

export const builtInClasses: Record<string, ClassDefinition> = {
  device: {},
  light: domain('light', 'switch'),
  lamp: { ...lighting('light'), loose: true },
  desk_lamp: lighting('lamp'),
  floor_lamp: lighting('lamp'),
  ceiling_light: lighting('light'),
  pendant: lighting('light'),
  spotlight: lighting('light'),
  light_strip: { parent: 'light', named: ['light'] },
  night_light: lighting('light'),
  switch: { parent: 'device', kinds: ['switch', 'input_boolean'] },
  outlet: { parent: 'switch', kinds: ['switch.outlet'], named: ['switch'] },
  fan: domain('fan', 'switch'),
  extractor: { parent: 'fan', named: ['fan', 'switch'] },
  purifier: { parent: 'device', named: ['fan', 'switch'] },
  humidifier: { parent: 'device', kinds: ['humidifier.humidifier'], named: ['humidifier', 'switch'] },
  dehumidifier: { parent: 'device', kinds: ['humidifier.dehumidifier'], named: ['humidifier', 'switch'] },
  climate: domain('climate'),
  air_conditioner: { parent: 'climate', named: ['climate', 'switch'], loose: true },
  heater: { parent: 'climate', named: ['climate', 'switch'], loose: true },
  water_heater: domain('water_heater', 'switch'),
  cover: domain('cover'),
  window_covering: { parent: 'cover', named: ['cover'] },
  curtain: covering('curtain'),
  blind: covering('blind'),
  shade: covering('shade'),
  shutter: covering('shutter'),
  awning: { parent: 'cover', kinds: ['cover.awning'], named: ['cover'] },
  window: { parent: 'device', kinds: ['cover.window', 'binary_sensor.window'], named: ['binary_sensor'] },
  door: {
    parent: 'device',
    kinds: ['cover.door', 'binary_sensor.door', 'lock'],
    named: ['cover', 'binary_sensor'],
  },
  garage_door: { parent: 'door', kinds: ['cover.garage', 'binary_sensor.garage_door'], named: ['cover'] },
  gate: { parent: 'device', kinds: ['cover.gate'], named: ['cover', 'lock', 'binary_sensor'] },
  lock: { parent: 'device', kinds: ['lock', 'binary_sensor.lock'] },
  valve: domain('valve', 'switch'),
  sprinkler: { parent: 'device', named: ['valve', 'switch'] },
  media_player: domain('media_player'),
  tv: { parent: 'media_player', kinds: ['media_player.tv'], named: ['media_player', 'switch'] },
  speaker: {
    parent: 'media_player',
    kinds: ['media_player.speaker', 'media_player.receiver'],
    named: ['media_player'],
  },
  projector: { parent: 'media_player', named: ['media_player', 'switch'] },
  vacuum: domain('vacuum'),
  lawn_mower: domain('lawn_mower'),
  sensor: { parent: 'device', kinds: ['sensor', 'binary_sensor'] },
  thermometer: { parent: 'sensor', kinds: ['sensor.temperature'] },
  alarm: domain('alarm_control_panel'),
  camera: domain('camera'),
  sequence: {},
  scene: { parent: 'sequence', kinds: ['scene'], loose: true },
  script: { parent: 'sequence', kinds: ['script'], loose: true },
  automation: { kinds: ['automation'] },
  button: { kinds: ['button', 'input_button'] },
  todo: { kinds: ['todo'] },
  shopping_list: { parent: 'todo', named: ['todo'] },
  task_list: { parent: 'todo', named: ['todo'], loose: true },
  person: { kinds: ['person'] },
  weather: { kinds: ['weather'] },
  calendar: { kinds: ['calendar'] },
};

/** Places that are a kind of another. */
const placeParents: Record<string, string> = {
  master_bedroom: 'bedroom',
  second_bedroom: 'bedroom',
  kids_room: 'bedroom',
  backyard: 'garden',
  front_yard: 'garden',
  garden: 'outside',
  terrace: 'outside',
  porch: 'outside',
  driveway: 'outside',
  ground_floor: 'downstairs',
};

/** The place and those that it is a kind of. */
export function placeLineage(id: string): string[] {
  return lineage(id, (each) => ({ parent: placeParents[each] }));
}

/** The class and its ancestors, nearest first. */
export function lineage(id: string, definitionOf: (id: string) => ClassDefinition | undefined): string[] {
  const line: string[] = [];
  for (let at: string | undefined = id; at && !line.includes(at); at = definitionOf(at)?.parent)
    line.push(at);
  return line;
}
