import { z } from 'zod';
import { packageFile } from '../core/package-file.ts';
import { readYamlFile } from '../core/yaml-file.ts';
import type { Profile } from './profile.ts';

const file = readYamlFile(
  packageFile('agent/profiles.yaml'),
  z.object({
    shared: z.string(),
    home: z.string(),
    profiles: z.object({ basic: z.string(), 'multi-hop': z.string() }),
  }),
);

/** The basic agent and the multi-hop one differ only in their instructions. */
export function homeProfile(name: keyof typeof file.profiles): Profile {
  return { name, instructions: file.home + file.profiles[name], groups: ['core'], loadsTools: true };
}

export function systemPrompt(profile: Profile): string {
  return `${file.shared}${profile.instructions}`.trim();
}
