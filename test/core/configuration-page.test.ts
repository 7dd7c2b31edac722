import { expect, it } from 'vitest';
import { configSchema } from '../../core/config/schema.ts';
import { configurationPage } from './configuration-page.ts';

it('docs/configuration.md matches the schema', async () => {
  const page = configurationPage();
  expect(Object.keys(configSchema.shape).filter((name) => !page.includes(`| \`${name}\` |`))).toEqual([]);
  expect(page).not.toContain('| undefined |');
  await expect(page).toMatchFileSnapshot('../../docs/configuration.md');
});
