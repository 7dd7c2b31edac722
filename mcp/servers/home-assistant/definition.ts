import { runsActions } from '../../../home/automations.ts';
import type { HomeClient } from './client.ts';
import type { Entries } from './registries.ts';
import { HomeError } from './session.ts';

/**
 * The stored configuration of a scene, script or automation; for a switch shown as something else, its
 * `{entity_id, invert}`. Never cached: the rules must judge what would run now.
 */
export async function readDefinition(home: HomeClient, id: string, signal: AbortSignal): Promise<unknown> {
  const { domain, platform, attributes } = home.entities.get(id) ?? {};
  try {
    if (platform === 'switch_as_x') {
      const entries = await home.send<Entries>(
        { type: 'config/entity_registry/get_entries', entity_ids: [id] },
        signal,
      );
      return entries[id]?.options?.switch_as_x;
    }
    if (runsActions(domain)) {
      const stored = await home.send<{ config: unknown }>(
        { type: `${domain}/config`, entity_id: id },
        signal,
      );
      return stored.config ?? undefined;
    }
    if (domain !== 'scene' || attributes?.id === undefined) return undefined;
    const { bytes } = await home.fetch(
      `/api/config/scene/config/${encodeURIComponent(String(attributes.id))}`,
      signal,
    );
    return JSON.parse(String(bytes));
  } catch (error) {
    // Silence does not show that there is none.
    if ((error instanceof HomeError && !error.isSilence) || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
