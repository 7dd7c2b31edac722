import { messageOf } from '../../core/errors.ts';
import type { Base } from '../../features/host.ts';
import { domainOf } from '../../home/actions/services.ts';
import { kinds } from '../../home/kinds/index.ts';
import { isSupposedWayIn, type WayInMarks } from '../../home/policy/ways-in.ts';
import { loadRegistries, type Registries } from '../../mcp/servers/home-assistant/registries.ts';
import { HomeError, Session } from '../../mcp/servers/home-assistant/session.ts';
import { bounded, CONNECTION_MS, type Finding, failed } from './finding.ts';

interface State {
  entity_id: string;
  attributes: { device_class?: string; friendly_name?: string };
}

const part = 'Home';
const EXPOSE = 'in Home Assistant, under Settings → Voice assistants → Expose.';

const UNEXPOSED = kinds.flatMap(({ unexposed = {} }) => Object.entries(unexposed));

const NOT_ADMIN: Finding = {
  part,
  state: 'warn',
  detail:
    "HA_TOKEN is not an admin's: entities without a unique id stay hidden, and every scene and script counts as risky",
  fix: "Make the token on an admin's profile page, under Security.",
};

export async function checkHome(
  { config: { HA_URL: url, HA_TOKEN: token } }: Base,
  marks: WayInMarks,
): Promise<Finding[]> {
  if (!url || !token) return [{ part, state: 'off', detail: 'simulated; set HA_URL and HA_TOKEN for yours' }];
  try {
    const [registries, states] = await bounded(CONNECTION_MS, (signal) => readHome(url, token, signal));
    const rights: Finding = { part, state: 'ok', detail: `${new URL(url).host}, with an admin's token` };
    return [
      registries.isAdmin ? rights : NOT_ADMIN,
      ...exposureFindings(states, registries.exposed),
      ...wayInFindings(states, registries, marks),
    ];
  } catch (error) {
    const finding = failed(part, error, fixFor(error));
    return [{ ...finding, detail: `${new URL(url).host}: ${finding.detail}` }];
  }
}

function fixFor(error: unknown): string {
  if (error instanceof HomeError && error.code === 'invalid_auth') {
    return "Make a long-lived access token on an admin's profile page, under Security, and put it in HA_TOKEN.";
  }
  // OpenSSL's words for a server that answered in plain HTTP.
  if (/wrong version number|packet length too long/.test(messageOf(error)))
    return 'Start HA_URL with http://, not https://.';
  return 'Set HA_URL to the address that opens Home Assistant from this machine, with its port and no path. For a certificate of your own, set NODE_EXTRA_CA_CERTS.';
}

/** Signs in once only, because Home Assistant can ban an address for failed sign-ins. */
async function readHome(url: string, token: string, signal: AbortSignal): Promise<[Registries, State[]]> {
  const session = await Session.open(url, token, signal);
  return Promise.all([
    loadRegistries((message) => session.send(message, CONNECTION_MS, signal)),
    session.send<State[]>({ type: 'get_states' }, CONNECTION_MS, signal),
  ]).finally(() => session.end('the check is over'));
}

function exposureFindings(states: State[], exposed: Set<string>): Finding[] {
  const isExposed = ({ entity_id }: State): boolean => exposed.has(entity_id);
  const seen = states.filter(isExposed).length;
  const detail = `${seen} of ${states.length} entities are exposed`;
  if (seen === 0) return [{ part, state: 'fail', detail, fix: `Choose what Hearth may see ${EXPOSE}` }];
  const missing = UNEXPOSED.flatMap(([name, types]) => {
    const present = states.filter((state) => isOneOf(types, state));
    return present.length > 0 && !present.some(isExposed) ? [`${name} (${present.length})`] : [];
  });
  if (missing.length === 0) return [{ part, state: 'ok', detail }];
  const fix = `Add those that you want to ask about ${EXPOSE}`;
  return [{ part, state: 'warn', detail: `${detail}, but none of your ${missing.join(', ')}`, fix }];
}

function wayInFindings(states: State[], { entities }: Registries, marks: WayInMarks): Finding[] {
  const supposed = states
    .map(({ entity_id: id, attributes }) => ({
      id,
      domain: domainOf(id),
      name: attributes.friendly_name ?? id,
      aliases: entities.get(id)?.aliases ?? [],
      deviceClass: attributes.device_class ?? null,
      attributes,
    }))
    .filter((entity) => isSupposedWayIn(entity, marks));
  const fix =
    'If it lets nobody in, send /entrances remove and its name. If it does, /entrances add ends this warning.';
  return supposed.map(({ id, name }) =>
    marks.has(id)
      ? { part, state: 'ok', detail: `${name} (${id}) is a way in, and needs approval` }
      : { part, state: 'warn', detail: `${name} (${id}) looks like a way in, so it needs approval`, fix },
  );
}

function isOneOf(types: string[], { entity_id, attributes }: State): boolean {
  const domain = domainOf(entity_id);
  return types.some((type) => type === domain || type === `${domain}.${attributes.device_class}`);
}
