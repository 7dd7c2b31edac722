// How the check of the model's writes treats right and wrong calls, made from an evaluation's own answers.
// Run: npx tsx bench/review.ts DIR [--list], where DIR is as for `hearth eval home`.
import { join } from 'node:path';
import { type HomeCase, readCases } from '../cli/eval/home-cases.ts';
import type { Step } from '../core/home.ts';
import { groupBy } from '../core/lists.ts';
import { readHomeFile } from '../demo/home-file.ts';
import { objectionTo } from '../features/control/review.ts';
import { domainOf, services } from '../home/actions/services.ts';
import { Ontology } from '../home/ontology/ontology.ts';
import { testHome } from '../test/support/demo-home.ts';

const [dir = '', list] = process.argv.slice(2);
const counts: Record<string, Record<string, number>> = {};

/** The plain service that leads to each expected state, if every change is of that sort. */
function rightSteps({ expect_changes }: HomeCase): Step[] {
  const steps = Object.entries(expect_changes ?? {}).map(([entityId, { state = '', attributes }]) => {
    const [service] =
      [...services].find(
        ([name, { leadsTo }]) =>
          domainOf(name) === domainOf(entityId) &&
          (leadsTo === 'any' ? state === 'on' : leadsTo?.[0] === state),
      ) ?? [];
    return service && Object.keys(attributes).length === 0 ? { entityId, service, data: {} } : undefined;
  });
  return steps.every((step) => step !== undefined) ? steps : [];
}

for (const cases of groupBy(readCases(join(dir, 'cases.jsonl')), ({ home }) => home)) {
  const rig = await testHome({ home: readHomeFile(join(dir, 'homes', `${cases[0].home}.json`)) });
  const ontology = new Ontology(rig.home);
  for (const each of cases) {
    const right = rightSteps(each);
    const [first] = right;
    if (!first) continue;
    const other = [...ontology.things.values()].find(
      ({ id, domain }) => domain === domainOf(first.entityId) && !each.targets.includes(id),
    );
    const inverse = services.get(first.service)?.inverse;
    const calls = {
      right,
      opposite: inverse && right.map((step) => ({ ...step, service: inverse })),
      'one device too many': other && [...right, { ...first, entityId: other.id }],
    };
    const situation = { ontology, sight: () => true, room: each.speaker_area ?? null, now: Date.now() };
    for (const [name, steps] of Object.entries(calls)) {
      if (!steps) continue;
      const call = { id: each.id, name: 'call_service', args: {} };
      const prepared = { call, steps, effect: 'write', verdict: 'allow', summary: '' } as const;
      const kind = objectionTo(prepared, { text: each.text, context: '' }, situation, 'en')?.kind ?? 'run';
      counts[name] = { ...counts[name], [kind]: (counts[name]?.[kind] ?? 0) + 1 };
      if (list && (name === 'right') !== (kind === 'run'))
        console.log(`${name}: ${kind}: ${each.text} (${steps.at(-1)?.entityId})`);
    }
  }
  await rig.close();
}
console.table(counts);
