import type { Action } from '../../../agent/feature.ts';
import { type ConditionalOrder, conditionalOrderIn } from '../../../agent/resolver/conditional-orders.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import { type Conditional, conditionalsIn, hasConditional } from '../../../language/conditionals.ts';
import { type TimeMention, without } from '../../../language/time/find.ts';
import { isJustToday, namesHour, saysOnly, secondsOf } from '../../../language/time/time-words.ts';
import { fold } from '../../../language/words.ts';
import type { Order } from '../calls.ts';
import { inClauses, type Timed } from './clauses.ts';
import { isLater, startAndLength } from './lengths.ts';
import type { Reader } from './reader.ts';
import { type Request, Unsure } from './request.ts';

/** Orders with a time: "AC off in two minutes", "fan for 20 min", "open the valve and close it at 7pm". */
export function readOrders(text: string, mentions: TimeMention[], reader: Reader): Request | undefined {
  if (
    mentions.length === 0 ||
    mentions.some(({ time }) => time.ago || time.recent || time.now || (time.daysAhead ?? 0) < 0)
  )
    return undefined;
  if (datesOnlyRemark(text, mentions)) return undefined;
  const timed =
    conditional(text, mentions, reader) ??
    (hasConditional(text) ? undefined : inClauses(text, mentions, reader));
  const [only, another] = timed ?? [];
  if (only?.onlyIf && only.time.span && !another && !isLater(only.time)) {
    const now = [{ ...only.order, seconds: secondsOf(only.time.span) }];
    return { kind: 'check', condition: only.onlyIf, doing: { kind: 'do', now, later: [] } };
  }
  if (timed?.some(isTemperature)) return asDegrees(text, mentions, reader);
  const parts = timed?.map((each) => placed(each, reader));
  if (!parts?.every((part) => part !== undefined)) return undefined;
  return {
    kind: 'do',
    now: parts.filter((part) => 'calls' in part),
    later: parts.filter((part) => 'name' in part),
  };
}

/** In "it's so dry today, humidifier on" the day is the remark's, and the order is for now. */
function datesOnlyRemark(text: string, [mention, another]: TimeMention[]): boolean {
  return !!mention && !another && isJustToday(mention.time) && text.includes(',', mention.to);
}

/** "Set it to heat at 21" probably gives degrees, where "heating off at 21" gives the hour. */
function isTemperature({ order, time }: Timed): boolean {
  const lacksDegrees = ({ domain, service, data }: Order['calls'][number]): boolean => {
    const { hvac_mode, temperature } = Object(data);
    return !!kindOf(String(domain)).thermal && service !== 'turn_off' && hvac_mode !== 'off' && !temperature;
  };
  return (
    !!time.clock?.bare && time.clock.hour > 12 && saysOnly(time, 'clock') && order.calls.some(lacksDegrees)
  );
}

function asDegrees(text: string, [mention, another]: TimeMention[], reader: Reader): Request | undefined {
  const order = mention && !another && reader.order(`${text.slice(0, mention.to)}°${text.slice(mention.to)}`);
  return order ? { kind: 'do', now: [{ calls: order.calls, confirm: true }], later: [] } : undefined;
}

/** "At 10pm, if the garage is open, close it", or "tell me if it is". A time inside the condition is the condition's. */
function conditional(text: string, mentions: TimeMention[], reader: Reader): Timed[] | undefined {
  const own = mentions.filter(({ time }) => !time.from && !time.until);
  const times = own.length > 0 ? reader.times(own, text) : undefined;
  const rest = without(text, own);
  if (!times?.every((time) => namesHour(time) || time.delay || time.every || time.span)) return undefined;
  const spanned = own.find(({ time }) => time.span);
  const onlyIf = spanned ? undefined : toTellOf(rest, reader);
  if (onlyIf) return times.map((time) => ({ order: { calls: [] }, onlyIf, time }));
  const others = own.filter((each) => each !== spanned);
  const cuts = spanned ? cutsAround(spanned, others, text, reader) : conditionalsIn(rest);
  const found = reader.resolve<ConditionalOrder>((situation) => conditionalOrderIn(cuts, situation));
  if (!found) return undefined;
  const branches: [Action[], ConditionArgs][] = [
    [found.actions, found.condition],
    [found.otherwise, { not: found.condition }],
  ];
  return branches
    .filter(([actions]) => actions.length > 0)
    .flatMap(([actions, condition]) =>
      times.map((time) => ({
        order: { calls: actions.map(({ args }) => Object(args)) },
        onlyIf: condition,
        time,
      })),
    );
}

/** What a check at a time speaks up about: "tell me if the garage is open", "check that the door is locked". */
function toTellOf(text: string, reader: Reader): ConditionArgs | undefined {
  const { phrasing } = reader;
  const told = phrasing.sentence('notify', text)?.test;
  const wanted = phrasing.sentence('check', text)?.test;
  const tests = [
    ...conditionalsIn(text).filter(({ order, otherwise }) => !otherwise && phrasing.sentence('tell', order)),
    ...(told && phrasing.has('lasting', told) ? [{ condition: told, negated: false }] : []),
    ...(wanted ? [{ condition: wanted, negated: true }] : []),
  ];
  for (const { condition: words, negated } of tests) {
    const { condition } = reader.condition(words) ?? {};
    if (condition) return negated ? { not: condition } : condition;
  }
  return undefined;
}

/** The cuts that leave a length of time with the order. "If the door is open for 10 minutes" is no length of the order's. */
function cutsAround(span: TimeMention, others: TimeMention[], text: string, reader: Reader): Conditional[] {
  const words = fold(text.slice(span.from, span.to));
  return conditionalsIn(without(text, others))
    .filter(
      ({ order, otherwise }) => !otherwise && order.indexOf(words) > 0 && !reader.goesOnAfterLength(order),
    )
    .map((cut) => ({ ...cut, order: cut.order.replace(words, ' ').trim() }));
}

/** An order for now, or the call that stores it for later. */
function placed({ order, onlyIf, time: said }: Timed, reader: Reader): Order | Action | undefined {
  const time = isLater(said) ? reader.completed(said) : said;
  const [start, seconds] = startAndLength(time, reader) ?? [];
  if (!start) return undefined;
  const { calls, confirm } = order;
  if (!isLater(start) && !onlyIf) return { calls, confirm, seconds };
  const isOften = start.every?.unit === 'minute' || start.every?.unit === 'hour';
  if (isLater(start) && !namesHour(start) && !start.delay && !isOften) {
    if (start.offset || start.from || start.until) return undefined;
    throw new Unsure({ kind: 'lacks', what: 'hour', unless_model: true });
  }
  const when = isLater(start) ? reader.when(start) : {};
  return when && { name: 'schedule', args: { ...when, calls, for_seconds: seconds, only_if: onlyIf } };
}
