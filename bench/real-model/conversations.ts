// Usage: conversations.ts [NAME…]. Prints each conversation, for a person to read. The web is the stand-in's.

import { admin } from '../../cli/eval/take-turn.ts';
import { openLibrary } from '../../features/library/index.ts';
import { startWeb } from '../../test/support/web.ts';
import { show, withHearth } from './session.ts';

/** The flows' sentences are ones that code cannot read, so that they reach the model. */
const CONVERSATIONS: Record<string, string[]> = {
  temperature: ['/agent 查一下家里的温度'],
  purifier: ['what filter does the purifier in the room with the worst air need? check the manual'],
  pressure: ['log my blood pressure', 'the cuff showed 128 on top and 84 underneath', 'yes', '/records'],
  appointment: ['book a follow-up, Dr Lee can see me Wednesday around 10am she said', 'Dr Lee', 'yes'],
  web: ['/web how often should a heat pump filter be cleaned?'],
  deep: ['/deep is a heat pump cheaper to run than a gas boiler?', 'yes'],
};

const MANUAL = `# Purifier filters

The AP-200 takes the filter HF-20. The AP-500 takes the filter HF-50. Replace either every six months.`;

const web = await startWeb({
  '/care': {
    title: 'Looking after a heat pump',
    text: 'Clean the indoor filter every four weeks while the heat pump is in daily use, and every two weeks with pets.\nHave the outdoor unit serviced once a year.',
  },
  '/efficiency': {
    title: 'Heat pump and gas boiler efficiency',
    text: 'An air-source heat pump gives about 3.2 kWh of heat for each kWh of electricity over a season.\nA modern gas boiler gives about 0.9 kWh of heat for each kWh of gas.',
  },
  '/prices': {
    title: 'Energy prices and running costs',
    text: 'Electricity costs 25 cents a kWh and gas 8 cents.\nAt these prices a kWh of heat costs 7.8 cents from a heat pump and 8.9 cents from a gas boiler.',
  },
});

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CONVERSATIONS);
await withHearth(web.env, async (newChat, runtime) => {
  await openLibrary(runtime).add({ name: 'purifiers.md', bytes: Buffer.from(MANUAL) }, admin.id, true);
  for (const name of names) {
    const chat = newChat();
    for (const text of CONVERSATIONS[name] ?? []) show(await chat(text));
  }
}).finally(() => web.close());
