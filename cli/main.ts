#!/usr/bin/env node
import { Command } from 'commander';
import { SetupError } from '../core/errors.ts';
import { version } from '../core/version.ts';

// Each command loads its own code, so a dispatcher never pays the memory for LangGraph.
const program = new Command('hearth')
  .description('A Telegram assistant for Home Assistant homes')
  .version(version);

program
  .command('start')
  .description('run everything in one process')
  .action(async () => (await import('./commands/serve.ts')).serve(['worker', 'dispatcher', 'dashboard']));

for (const role of ['dispatcher', 'worker', 'dashboard'] as const) {
  program
    .command(role)
    .description(`run one ${role} of a fleet`)
    .action(async () => (await import('./commands/serve.ts')).serve([role]));
}

program
  .command('ask')
  .description('send one message from the terminal')
  .argument('<text...>', 'the message, or - to read it from standard input')
  .action(async (words: string[]) => (await import('./commands/ask.ts')).ask(words.join(' ')));

program
  .command('chat')
  .description('talk from the terminal')
  .action(async () => (await import('./commands/chat.ts')).chat());

program
  .command('demo-home')
  .description('run the simulated home on loopback, with the token "demo"')
  .requiredOption('--port <n>', 'the port; 0 picks a free one')
  .option('--home <file>', 'a JSON file that describes the home')
  .option('--entities <n>', 'grow or cut the home to this many entities')
  .action(async (options) => (await import('./commands/demo-home.ts')).demoHome(options));

const evaluation = program.command('eval').description('measure Hearth on a data set');

evaluation
  .command('home')
  .description('score home commands and questions')
  .argument('<dir>', 'a folder with cases.jsonl and homes/')
  .option('--json', 'print JSON')
  .option('--failures', 'list the cases that were not right')
  .option('--by-group', 'average by group of paraphrases too')
  .option('--source <name>', 'only cases from this source')
  .option('--language <code>', 'only cases in this language')
  .option('--results <file>', 'keep each result here, and resume from it')
  .action(async (dir: string, options) => (await import('./commands/eval-home.ts')).evalHome(dir, options));

evaluation
  .command('recall')
  .description('score memory or library search')
  .argument('<dir>', 'a folder with corpus.jsonl and questions.jsonl')
  .option('--json', 'print JSON')
  .option('--questions <file>', 'another file of questions')
  .action(async (dir: string, options) =>
    (await import('./commands/eval-recall.ts')).evalRecall(dir, options),
  );

program
  .command('doctor')
  .description('check each connection, and say how to fix what is wrong')
  .action(async () => (await import('./commands/doctor.ts')).doctor());

program
  .command('backup')
  .description('save all data to a file, also while Hearth runs')
  .argument('<file>')
  .action(async (file: string) => (await import('./commands/backup.ts')).backup(file));

program
  .command('restore')
  .description('load a backup')
  .argument('<file>')
  .option('--force', 'replace the data that is already there')
  .action(async (file: string, options) => (await import('./commands/restore.ts')).restore(file, options));

program
  .command('policy')
  .description("inspect the household's rules")
  .command('explain')
  .description('say why a decision falls as it does')
  .argument('<person>', 'a name, a Telegram id or a role')
  .argument('<target>', 'an entity, by id or name')
  .argument('<action>', 'a service, a direction, or "read"')
  .option('--at <time>', 'as of this time in the home')
  .action(async (person: string, target: string, action: string, options) =>
    (await import('./commands/policy.ts')).explainPolicy(person, target, action, options),
  );

const library = program.command('library').description("manage the household's manuals and notes");

library
  .command('add')
  .description('add PDF, Markdown, text or HTML files')
  .argument('<files...>')
  .option('--private', 'for the operator alone, not the household')
  .action(async (files: string[], options) =>
    (await import('./commands/library.ts')).libraryAdd(files, options),
  );

library
  .command('list')
  .description('list the documents')
  .action(async () => (await import('./commands/library.ts')).libraryList());

library
  .command('remove')
  .description('remove a document')
  .argument('<document>', 'its name or id')
  .action(async (name: string) => (await import('./commands/library.ts')).libraryRemove(name));

const mcp = program.command('mcp').description('run one built-in MCP server over stdio');
for (const [server, description] of Object.entries({
  'home-assistant': 'read and control the home',
  metadata: "the home's rooms, kinds of device and names",
  library: 'search the manuals and notes',
  web: 'search the web and read pages',
})) {
  mcp
    .command(server)
    .description(description)
    .action(async () => (await import('./commands/mcp.ts')).serveMcp(server));
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
