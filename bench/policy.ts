// What the rules cost in a large home: npx tsx bench/policy.ts [ENTITIES]
import { act, admin, child, rightsOver, type Sketch } from '../test/home/policy/support.ts';
import { testHome } from '../test/support/demo-home.ts';

async function median(work: () => unknown): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < 31; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return `${times.sort((a, b) => a - b)[15]?.toFixed(2)} ms`;
}

const { home, close } = await testHome({ entities: Number(process.argv[2] ?? 15_000) });
const entities = [...home.entities.values()];
const rules = entities.slice(0, 20).map(
  ({ id, areaId }, at): Sketch => ({
    effect: 'deny',
    role: 'child',
    target: at % 4 === 3 && areaId ? { area: areaId, class: 'switch' } : { entity: id },
  }),
);
const { rights, rule } = await rightsOver(home, rules.slice(1));
console.table({
  [`sight over ${entities.length} entities, no rule`]: await median(() =>
    entities.filter(rights.sight(admin)),
  ),
  'the same under 19 rules': await median(() => entities.filter(rights.sight(child))),
  'cache scope under 19 rules': await median(() => rights.scope(child)),
  'ruling on one light': await median(() => rule(child, 'light.turn_on', 'light.kitchen_light')),
  'ruling on every light': await median(() => rule(child, 'light.turn_off', 'all')),
});
await close();

/** What sets off the automation of light `n`. The last two cannot be indexed by entity. */
const TRIGGERS: Record<string, (n: number) => object> = {
  'a sensor': (n) => ({ trigger: 'state', entity_id: `binary_sensor.motion_${n}`, to: 'on' }),
  'a target': (n) => ({ trigger: 'motion.detected', target: { device_id: `sensor_${n}` } }),
  'any light': () => ({ trigger: 'template', value_template: '{{ states.light | list | count > 3 }}' }),
  anything: () => ({ trigger: 'template', value_template: '{{ is_state(watched, "on") }}' }),
};

async function withAutomations(count: number, trigger: (n: number) => object): Promise<string> {
  const rooms = Array.from({ length: count }, (_, n) => [
    { entity_id: `light.lamp_${n}`, name: `Lamp ${n}`, state: 'off' },
    { entity_id: `binary_sensor.motion_${n}`, name: `Motion ${n}`, state: 'off' },
    {
      entity_id: `automation.lamp_${n}`,
      name: `Light lamp ${n}`,
      state: 'on',
      definition: { triggers: [trigger(n)], actions: [act('light.turn_on', `light.lamp_${n}`)] },
    },
  ]);
  const door = { entity_id: 'lock.front_door', name: 'Front door', state: 'locked' };
  const { home, close } = await testHome({ home: { entities: [door, ...rooms.flat()] } });
  const { rule } = await rightsOver(home);
  const time = await median(async () => {
    const { verdict, rule: why } = await rule(child, 'light.turn_on', 'light.lamp_0');
    if (verdict !== 'allow') throw new Error(why);
  });
  await close();
  return time;
}

const rows: Record<string, object> = {};
for (const [name, trigger] of Object.entries(TRIGGERS)) {
  rows[`one light, each automation waiting for ${name}`] = {
    '30 automations': await withAutomations(30, trigger),
    '300 automations': await withAutomations(300, trigger),
  };
}
console.table(rows);
