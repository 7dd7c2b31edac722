import type { Mapping } from '../../../core/json.ts';
import { hasMessage } from '../../../core/translate.ts';
import { sceneState, stepsToReach } from '../../../home/actions/reproduce.ts';
import { domainOf, services } from '../../../home/actions/services.ts';
import { wordOrder } from '../../../home/actions/step-text.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import { hasTemplate, mappingOf } from '../../../mcp/policy/stored.ts';
import { idsOf } from '../stored/program.ts';
import { isSecret, withoutSecrets } from '../stored/secrets.ts';
import type { Narrator } from './narrator.ts';

interface ServiceCall {
  service: string;
  /** The target in words; empty if there is none. */
  what: string;
  data: Mapping;
  /** Of the value that it sets. */
  unit?: unknown;
}

/** The words, and the fields of the data that they account for. */
type Worded = [text: string, read: string[]];

/** These act on several domains just as each domain's own would. */
const GENERIC = /^homeassistant\.(turn_on|turn_off)$/;

function catalogued({ service: given, what, data, unit }: ServiceCall, n: Narrator): Worded | undefined {
  const service = given.replace(GENERIC, 'light.$1');
  const spec = services.get(service);
  if (!spec || !what) return undefined;
  const valid = Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    const schema = spec.data?.[key];
    const isWorded =
      ['item', 'summary', 'is_volume_muted'].includes(key) ||
      hasMessage(n.language, `receipts:values.${key}${typeof value === 'boolean' ? `_${value}` : ''}`) ||
      key === 'brightness';
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    const read = schema?.safeParse(value).data ?? schema?.safeParse(number).data;
    return isWorded && read !== undefined && !hasTemplate(value) ? [[key, read]] : [];
  });
  const read = valid.map(([key]) => key);
  if (spec.needs && !spec.needs.some((key) => read.includes(key)))
    return spec.verb === 'set' ? [n.say('call.adjust', { what }), []] : undefined;
  return [
    wordOrder(n.language, { entityId: '', service, data: Object.fromEntries(valid) }, what, unit),
    read,
  ];
}

function announcement({ service, what, data }: ServiceCall, n: Narrator): Worded | undefined {
  const [domain = '', name = ''] = service.split('.');
  const isSpoken = domain === 'tts' && /(?:speak|say)$/.test(name);
  if (!isSpoken && domain !== 'notify' && service !== 'persistent_notification.create') return undefined;
  const read = ['message', 'title', 'media_player_entity_id', 'cache', 'notification_id'];
  // What a message says may be meant for one person.
  if (n.sight) return [n.say(isSpoken ? 'call.speak_hidden' : 'call.notify_hidden'), Object.keys(data)];
  const text = n.text(data.message ?? '');
  const message = data.title ? n.say('call.titled', { text, title: n.text(data.title) }) : text;
  if (isSpoken)
    return [n.say('call.speak', { message, what: n.names(data.media_player_entity_id) || what }), read];
  if (/persistent_notification/.test(service)) return [n.say('call.notice', { message }), read];
  const to = what || n.text(name.replace(/^mobile_app_/, '').replaceAll('_', ' '));
  return [n.say('call.notify', { message, to }), read];
}

function other({ service, what }: ServiceCall, n: Narrator): Worded {
  const [domain, name] = service.split('.');
  const key = [`call.${domain}_${name}`, ...(name === 'toggle' ? ['call.toggle'] : [])].find((one) =>
    n.knows(one),
  );
  if (key && what) return [n.say(key, { what }), []];
  if (domain === 'script' && n.home.entities.has(service))
    return [n.say('call.script', { what: n.name(service) }), []];
  return [n.gap(what ? 'call.named_for' : 'call.named', { service, what }), []];
}

function unitOf(service: string, id: string | undefined, n: Narrator): unknown {
  return kindOf(service).thermal
    ? n.home.temperatureUnit
    : n.home.entities.get(id ?? '')?.attributes.unit_of_measurement;
}

/** One action call as an order: "Set Hall Light to 40% brightness". */
export function wordCall(part: Mapping, n: Narrator): string {
  const service = String(part.action);
  const what = n.target(part.target, domainOf(service));
  if (hasTemplate(service)) return n.gap(what ? 'template.call_for' : 'template.call', { what });
  const data = mappingOf(part.data);
  const call = { service, what, data, unit: unitOf(service, idsOf(mappingOf(part.target).entity_id)[0], n) };
  const [text, read] = catalogued(call, n) ?? announcement(call, n) ?? other(call, n);
  if (typeof part.data === 'string') return n.gap('template.data', { text });
  const fades = Number(data.transition) >= 0 && data.transition !== undefined;
  const timed =
    fades && Number(data.transition) > 0 ? n.say('call.fade', { text, span: n.span(data.transition) }) : text;
  const rest = Object.entries(withoutSecrets(data)).filter(
    ([key]) => !read.includes(key) && !isSecret(key) && !(fades && key === 'transition'),
  );
  return n.withFields(timed, rest);
}

/** One line for each device of a scene. */
export function wordScene(entities: unknown, n: Narrator): string[] {
  const lines = Object.entries(mappingOf(entities)).map(([id, wanted]) => {
    if (!n.sees(id)) return n.say('hidden.step');
    const what = n.name(id);
    const state = sceneState(wanted);
    const steps = hasTemplate(wanted) ? [] : stepsToReach(id, state);
    if (steps.length === 0)
      return n.say('call.make', {
        what,
        state: hasTemplate(wanted) ? n.gap('template.value') : n.state(id, state.state),
      });
    return steps
      .map((step) => wordOrder(n.language, step, what, unitOf(step.service, id, n)))
      .join(n.say('between_fields'));
  });
  return [...new Set(lines)];
}
