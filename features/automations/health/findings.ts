// Each of these looks at one side of the home's health, and gives a Markdown line for each thing that is wrong.
import { DAY, HOUR, MINUTE, SECOND } from '../../../core/clock.ts';
import type { Entity } from '../../../core/home.ts';
import { groupBy } from '../../../core/lists.ts';
import { escapeMarkdown } from '../../../core/markdown.ts';
import { label } from '../../../core/translate.ts';
import { STORED_DOMAINS } from '../../../home/automations.ts';
import { listRuns } from '../debug/traces.ts';
import { Past } from '../past.ts';
import { loadAll, storedIdOf } from '../stored/catalogue.ts';
import { missingEntities } from '../stored/references.ts';
import type { Call } from '../tool.ts';
import { titleOf } from '../wording/titles.ts';

/** The recorder's default. */
const HISTORY_DAYS = 10;
const LONGEST_REASON = 140;
const SEVERITIES = ['critical', 'error', 'warning'];
const FAILED_STATES = ['setup_error', 'setup_retry', 'migration_error', 'failed_unload'];

interface Issue {
  domain: string;
  issue_id: string;
  ignored: boolean;
  severity: string;
  translation_key: string | null;
  translation_placeholders: Record<string, string> | null;
  breaks_in_ha_version: string | null;
}

/** Home Assistant's own words, by key. A home without its frontend has none to give. */
async function translations(
  category: string,
  integration: string[],
  { home, language, signal }: Call,
): Promise<Record<string, string>> {
  if (integration.length === 0) return {};
  const message = {
    type: 'frontend/get_translations',
    language: label(language, 'automations:ha_language'),
    category,
    integration,
  };
  const answer = await home
    .send<{ resources: Record<string, string> }>(message, signal)
    .catch(() => undefined);
  return answer?.resources ?? {};
}

export async function repairs(call: Call): Promise<string[]> {
  const { issues } = await call.home.send<{ issues: Issue[] }>({ type: 'repairs/list_issues' }, call.signal);
  const open = issues
    .filter(({ ignored }) => !ignored)
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const words = await translations('issues', [...new Set(open.map(({ domain }) => domain))], call);
  return open.map(
    ({ domain, issue_id, translation_key, translation_placeholders, breaks_in_ha_version: version }) => {
      const key = translation_key ?? issue_id;
      const pattern =
        words[`component.${domain}.issues.${key}.title`] ?? `${domain}: ${key}`.replaceAll('_', ' ');
      const text = escapeMarkdown(
        pattern.replace(/\{(\w+)\}/g, (whole, name) => translation_placeholders?.[name] ?? whole),
      );
      return version ? call.say('health.breaks', { text, version }) : text;
    },
  );
}

export async function integrations(call: Call): Promise<string[]> {
  type Entry = {
    domain: string;
    title: string;
    state: string;
    reason: string | null;
    disabled_by: string | null;
  };
  const entries = await call.home.send<Entry[]>({ type: 'config_entries/get' }, call.signal);
  return entries
    .filter(({ state, disabled_by }) => FAILED_STATES.includes(state) && !disabled_by)
    .map(({ domain, title, state, reason }) => {
      const text = call.say(state === 'setup_retry' ? 'health.retrying' : 'health.not_loaded', {
        name: title || domain,
        domain,
      });
      return reason ? call.say('health.because', { text, reason: reason.slice(0, LONGEST_REASON) }) : text;
    });
}

/** One line a device. A device with any entity that still answers is not offline, though an exposed part of it may be. */
export async function offline(call: Call, among?: string[]): Promise<string[]> {
  const { home, narrator, say, now } = call;
  const all = [...home.entities.values()].filter(({ domain }) => !STORED_DOMAINS.includes(domain));
  const isOffline = ({ state }: Entity): boolean => state === 'unavailable';
  const found = groupBy(all, ({ deviceId, id }) => deviceId ?? id).flatMap((parts) => {
    const known = parts.filter(
      (part) => isOffline(part) && narrator.sees(part.id) && (among?.includes(part.id) ?? true),
    );
    const [first] = known;
    const device =
      known.length > 1 && parts.every(isOffline) ? home.devices.get(first?.deviceId ?? '') : undefined;
    if (first && device) return { entity: known.find(({ exposed }) => exposed) ?? first, name: device.name };
    return known
      .filter(({ exposed }) => exposed || parts.every(isOffline))
      .map((entity) => ({ entity, name: entity.name }));
  });
  const start = now - HISTORY_DAYS * DAY;
  const past = await Past.read(
    found.map(({ entity }) => entity.id),
    { start, end: now },
    call,
  );
  return found
    .map(({ entity, name }) => {
      narrator.namedUnexposed ||= !entity.exposed;
      // A restart of Home Assistant resets the entity's own time, and history does not.
      const [last, points] = [past.of(entity.id).at(-1), past.of(entity.id).length];
      const since = last?.state === 'unavailable' ? last.at : entity.changedAt;
      const unit = [DAY, HOUR].find((length) => now - since >= length) ?? MINUTE;
      const span = narrator.span((Math.max(1, Math.floor((now - since) / unit)) * unit) / SECOND);
      return {
        since,
        line: say(points > 1 ? 'health.offline' : 'health.offline_at_least', {
          name,
          span,
          when: narrator.moment(since, now),
        }),
      };
    })
    .sort((a, b) => b.since - a.since)
    .map(({ line }) => line);
}

export async function automations(call: Call): Promise<string[]> {
  const { home, narrator, say } = call;
  const [all, runs] = await Promise.all([loadAll(call), listRuns(call)]);
  return all.flatMap(({ entity, program }) => {
    if (entity.domain === 'automation' && entity.state === 'off') return [];
    const missing = missingEntities(program, home);
    const own = runs.filter(
      ({ item_id, script_execution }) =>
        item_id === storedIdOf(entity) && !script_execution?.startsWith('failed_'),
    );
    const errors = entity.domain === 'automation' ? own.filter(({ error }) => error) : [];
    const line = (key: string, values = {}): string =>
      say(`health.${key}`, { title: titleOf(entity, call), ...values });
    return [
      ...(entity.domain !== 'scene' && entity.state === 'unavailable' ? [line('broken')] : []),
      ...(missing.length > 0 ? [line('missing', { names: narrator.names(missing.slice(0, 3)) })] : []),
      ...(errors.length > 1 && own[0]?.error
        ? [
            line('failing', {
              failed: errors.length,
              total: own.length,
              error: own[0].error.slice(0, LONGEST_REASON),
            }),
          ]
        : []),
    ];
  });
}
