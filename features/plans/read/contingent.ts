import { about } from '../../../agent/resolver/conditional-orders.ts';
import { conditionOf } from '../../../home/condition-args.ts';
import { evaluate } from '../../../home/conditions.ts';
import { conditionalsIn } from '../../../language/conditionals.ts';
import { findTimes, type TimeMention } from '../../../language/time/find.ts';
import { readOrders } from './orders.ts';
import type { Reader } from './reader.ts';
import type { Doing, Request } from './request.ts';
import { isWriter, stateIn, thingsOf } from './watched.ts';
import { watchIn } from './watches.ts';

/** What starts something that "until" can stop. */
const STARTS = ['turn_on', 'open_valve', 'start', 'media_play'];

/** Sentences that hang on what the home or the weather does. */
export function readContingent(said: string, _mentions: TimeMention[], reader: Reader): Request | undefined {
  const { phrasing } = reader;
  const text = phrasing.plainer(phrasing.file.restatements, said);
  return (
    byForecast(text, reader) ??
    checkOfNow(text, reader) ??
    twoWatches(text, reader) ??
    until(text, reader) ??
    watchIn(text, reader)?.request ??
    unlocated(text, reader)
  );
}

/** "Remind me when I get home", from someone whom Home Assistant does not follow, or who may not use that. */
function unlocated(text: string, { phrasing, situation }: Reader): Request | undefined {
  const waits = (['notify', 'remind_when', 'triggered'] as const)
    .flatMap((kind) => [...phrasing.sentences(kind, text)])
    .some(({ test = '' }) => phrasing.has('own_whereabouts', test));
  return waits &&
    findTimes(text).length === 0 &&
    !situation.sight.self?.() &&
    !thingsOf('person', situation).some((each) => isWriter(each, situation))
    ? { kind: 'unlocated' }
    : undefined;
}

/** "Water the garden unless it's going to rain". */
function byForecast(text: string, reader: Reader): Request | undefined {
  const { command, no, not, tomorrow } = reader.phrasing.sentence('forecast', text) ?? {};
  if (!command) return undefined;
  const mentions = findTimes(command);
  const atOnce = mentions.length === 0 ? reader.order(command) : undefined;
  const doing: Request | undefined = atOnce
    ? { kind: 'do', now: [atOnce], later: [] }
    : readOrders(command, mentions, reader);
  // The forecast is read once, now, which would not do for a plan that runs on other days.
  const isLater = mentions.some(({ time }) => !time.span);
  const rain = (no === undefined) === (not === undefined);
  return doing?.kind === 'do' && !isLater
    ? { kind: 'forecast', rain, daysAhead: tomorrow ? 1 : 0, doing }
    : undefined;
}

/** "Is the window shut? If not, tell me". */
function checkOfNow(text: string, reader: Reader): Request | undefined {
  if (!/.\?./.test(text) || findTimes(text).length > 0) return undefined;
  for (const { order, condition, otherwise } of conditionalsIn(text)) {
    const found = !otherwise && reader.phrasing.sentence('tell', order) && reader.condition(condition);
    if (found) return { kind: 'check', condition: found.condition };
  }
  return undefined;
}

/** "When the humidity goes above 75 turn on the fan, and turn it off when it drops below 60". */
function twoWatches(text: string, reader: Reader): Doing | undefined {
  for (const { from, to } of reader.phrasing.find('next_order', text)) {
    const first = watchIn(text.slice(0, from), reader);
    const second = first && watchIn(text.slice(to), reader, first);
    if (second) return { ...first.request, later: [...first.request.later, ...second.request.later] };
  }
  return undefined;
}

/** "Run the fan until the humidity is below 55". */
function until(text: string, reader: Reader): Request | undefined {
  const { phrasing, situation } = reader;
  const { command, test = '' } = phrasing.sentence('until', text) ?? {};
  const start = command && findTimes(text).length === 0 ? reader.order(command) : undefined;
  if (!start?.calls.every(({ service }) => STARTS.includes(String(service)))) return undefined;
  const { args, onlyIf = [] } = stateIn(test, reader.in(about(start.things, situation))) ?? {};
  const stop = args?.when && onlyIf.length === 0 && reader.order(phrasing.file.stop, start.things);
  if (!stop || !args.when) return undefined;
  // A watch waits for a change, so nothing is started if its end has come already or cannot be seen.
  const { home } = situation.ontology;
  const isOver = evaluate(conditionOf(args.when, home, situation.sight), { home, now: situation.now });
  return isOver === false
    ? { kind: 'do', now: [start], later: [{ name: 'watch', args: { ...args, calls: stop.calls } }] }
    : { kind: 'check', condition: args.when };
}
