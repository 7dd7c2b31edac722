import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Browser, type BrowserContextOptions, chromium as driver } from 'playwright-core';
import { expect, inject, onTestFinished, vi } from 'vitest';
import { packageFile } from '../../../core/package-file.ts';
import { onPath } from '../../support/programs.ts';

export const chromium = onPath('chromium') ?? onPath('chromium-browser');

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function launch(): Promise<Browser> {
  return driver.launch({ executablePath: chromium, args: QUIET });
}

/** The tests see today's source. Vite allows one build at a time, so the run's first caller builds for all. */
export async function buildUi(): Promise<void> {
  if (process.env.HEARTH_TEST_COMPILED === '1') return;
  const claim = join(inject('runFolder'), 'ui');
  const done = join(claim, 'done');
  if (!mkdirSync(claim, { recursive: true }))
    return void (await vi.waitUntil(() => existsSync(done), 180_000));
  const vite = packageFile('node_modules/vite/bin/vite.js');
  // The folder is not emptied, as another suite may be serving it.
  const args = [vite, 'build', packageFile('dashboard/ui'), '--no-emptyOutDir'];
  await promisify(execFile)(process.execPath, args, { env: { PATH: process.env.PATH } });
  writeFileSync(done, '');
}

/**
 * A page in a fresh profile. Its test fails on any console error, uncaught exception, pop-up, breach of
 * the content security policy or request to another origin, unless it takes that out of `problems`.
 */
export async function openPage(browser: Browser, address: string, options: BrowserContextOptions = {}) {
  const { origin } = new URL(address);
  const context = await browser.newContext({ baseURL: origin, locale: 'en-US', ...options });
  context.setDefaultTimeout(45_000);
  const problems: string[] = [];
  await context.route(
    (url) => url.origin !== origin,
    (route) => {
      problems.push(`outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  await context.addInitScript(
    "addEventListener('securitypolicyviolation', (e) => console.error('CSP', e.violatedDirective, e.blockedURI))",
  );
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  context.on('weberror', (thrown) => problems.push(String(thrown.error())));
  context.on('dialog', (dialog) => {
    problems.push(`pop-up: ${dialog.message()}`);
    void dialog.dismiss();
  });
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address);
  return { page, problems };
}
