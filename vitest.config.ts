import { defineConfig } from 'vitest/config';
import { SkipReporter } from './test/support/skip-reporter.ts';
import { SlowFirst } from './test/support/slow-first.ts';

// .ci/run counts from this file.
const outputFile = process.env.HEARTH_TEST_REPORT;

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    reporters: ['default', new SkipReporter(), ...(outputFile ? ['json'] : [])],
    outputFile,
    // Generous: these only end a hung test. Speed is for bench/.
    testTimeout: 180_000,
    hookTimeout: 240_000,
    teardownTimeout: 240_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    maxWorkers: 2,
    sequence: { sequencer: SlowFirst },
    // Loading the product costs more than most files' tests do. So each file undoes what it changes in the process.
    isolate: false,
  },
});
