import { z } from 'zod';
import { DAY } from '../../core/clock.ts';
import type { Entity } from '../../core/home.ts';
import type { Tool } from '../../core/tool-server.ts';
import { t } from '../../core/translate.ts';
import { conditionOf, testFields } from '../../home/condition-args.ts';
import { wordWanted } from '../../home/condition-text.ts';
import { type Condition, evaluate, testsIn } from '../../home/conditions.ts';
import { isPrivate } from '../../home/policy/classes.ts';
import { stateText } from '../../home/state-text.ts';
import { type Point, readHistory } from '../../mcp/servers/home-assistant/recorder.ts';
import { type Access, homeTool, type Visit } from '../../mcp/servers/home-assistant/tools/access.ts';

/** Home Assistant keeps ten days unless it is told otherwise. */
const LOOK_BACK_MS = 31 * DAY;
export const MAX_TESTS = 12;
/** Their states read "not running", and nothing "has been not running". */
const ENDED = ['finished', 'stopped'];

/** A lock that is told to lock reports this even if it was locked. */
const PASSING = ['locking'];

const course = z.object({
  name: z.string(),
  /** The state asked about, and the present one. Markdown. */
  state: z.string(),
  present: z.string(),
  /** Where the record begins. Absent if there is none. */
  from: z.number().optional(),
  /** When it held. The first may have begun before the record, and one with no end still lasts. */
  spells: z.array(z.object({ start: z.number(), end: z.number().optional() })),
});
export type Course = z.infer<typeof course>;
export const courses = z.array(course);

/** For code alone. */
export function spellsTool(access: Access): Tool {
  return homeTool(access, {
    name: 'get_spells',
    description: 'When each of some tests held.',
    effect: 'read',
    deadlineSeconds: 25,
    input: z.object({
      tests: z.array(z.object(testFields)).max(MAX_TESTS),
      start: z.number().optional(),
      end: z.number().optional(),
    }),
    async run({ tests, start, end }, visit) {
      const { home, sight, language, now, signal } = visit;
      const asked = tests.flatMap((args) => {
        const condition = conditionOf(args, home, sight);
        const [test] = testsIn(condition);
        const entity = home.entities.get(test?.entityId ?? '');
        if (!test || !entity) return [];
        return {
          condition,
          entity,
          state: ENDED.includes(args.state ?? '')
            ? t(language, 'history:finished')
            : 'not' in condition
              ? stateText(language, entity, 'not_home')
              : wordWanted(test, language),
        };
      });
      const span = { start: start ?? now - LOOK_BACK_MS, end: Math.min(end ?? now, now) };
      const history = await readHistory(
        home,
        asked.map(({ entity }) => entity.id),
        span,
        signal,
      );
      const data = asked.map(({ condition, entity, state }): Course => {
        // The recorder writes a few seconds late.
        const latest =
          entity.changedAt <= span.end
            ? [{ at: Math.max(entity.changedAt, span.start), state: entity.state }]
            : [];
        const points = [...(history.get(entity.id) ?? []), ...latest].sort((a, b) => a.at - b.at);
        const present = stateText(language, entity, entity.state);
        return {
          name: entity.name,
          state,
          present,
          from: points[0]?.at,
          spells: spellsOf(points, condition, entity, visit),
        };
      });
      return { data, private: asked.some(({ entity }) => isPrivate(entity)) };
    },
  });
}

/** A moment offline, as when Home Assistant restarts, neither ends a spell nor begins one. */
function spellsOf(
  points: Point[],
  condition: Condition,
  entity: Entity,
  { home: { timeZone }, now }: Visit,
): Course['spells'] {
  const spells: Course['spells'] = [];
  for (const { at, state } of points.filter((point) => !PASSING.includes(point.state))) {
    const entities = new Map([[entity.id, { ...entity, state, attributes: {} }]]);
    const holds = evaluate(condition, { home: { entities, timeZone, connected: true }, now });
    const last = spells.at(-1);
    const isOpen = last !== undefined && last.end === undefined;
    if (holds && !isOpen) spells.push({ start: at });
    else if (holds === false && isOpen) last.end = at;
  }
  return spells;
}
