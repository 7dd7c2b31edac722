import { z } from 'zod';
import { readPackageYaml } from '../core/yaml-file.ts';
import type { Feature } from './feature.ts';
import type { Profile } from './profile.ts';

const file = readPackageYaml(
  'agent/profiles.yaml',
  z.object({
    shared: z.string(),
    tools: z.string(),
    profiles: z.object({ basic: z.string(), 'multi-hop': z.string() }),
  }),
);

/** The basic agent and the multi-hop one differ only in their instructions. */
export function homeProfile(name: keyof typeof file.profiles): Profile {
  return { name, instructions: file.tools + file.profiles[name], groups: ['core'], loadsTools: true };
}

export function systemPrompt(profile: Profile, features: Feature[]): string {
  const own = profile.loadsTools ? features.flatMap(({ instructions }) => instructions ?? []) : [];
  return [file.shared.trim(), ...own, profile.instructions].join('\n').trim();
}
