#!/usr/bin/env node
import { Command } from 'commander';
import { SetupError } from '../core/errors.ts';

// Each command loads its own code, so a dispatcher never pays the memory for LangGraph.
const program = new Command('hearth').description('A Telegram assistant for Home Assistant homes');

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
