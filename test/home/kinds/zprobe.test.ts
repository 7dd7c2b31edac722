import { it } from 'vitest';
import { readFileSync, writeFileSync } from 'node:fs';
import { startHousehold } from '../../support/household.ts';
import { oddHome } from './odd-home.ts';
it('x', async () => {
  const h = await startHousehold({ model: false, home: { home: oddHome } });
  let out = '';
  for (const line of readFileSync('/tmp/kinds-say.txt', 'utf8').trim().split('\n')) {
    await h.reset();
    for (const s of line.split(' / ')) {
      const r = s.startsWith('!') ? await h.dad.tap(new RegExp(s.slice(1))).catch(()=>({text:'NO BUTTON'})) : await h.dad.say(s);
      out += `${s}  =>  ${r.text.replace(/\n/g, ' ¶ ')}\n`;
    }
  }
  writeFileSync('/tmp/kinds-said.txt', out);
  await h.close();
}, 300000);
