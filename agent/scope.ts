import { gateActions } from './calls/gate.ts';
import { runBatch } from './calls/run-batch.ts';
import { emptyCheckpoint } from './checkpoint.ts';
import type { Notes, Scope } from './feature.ts';
import { meteredModel } from './metered-model.ts';
import { toolsOf } from './prompt.ts';
import { askToClarify } from './questions/ask.ts';
import type { Work } from './work.ts';

/** What the feature called `owner` may do in this turn. */
export function scopeOf(work: Work, owner: string): Scope {
  const { host, ledger } = work;
  return {
    turn: work.turn,
    signal: work.signal,
    trace: host.trace,
    send: (delivery) => host.send(delivery),
    show: (progress) => host.show(progress),
    notes: notesOf(work),
    model: meteredModel(work),
    act: async (actions) => runBatch(work, await gateActions(work, actions)),
    offers: (tool) => !!work.loop && toolsOf(work, work.loop).some(({ name }) => name === tool),
    ifResumed(reply) {
      ledger.ifResumed = reply;
    },
    ask: (question) => askToClarify(work, owner, question),
    deliver: (delivery) => ledger.deliveries.push(delivery),
    enqueue: (envelope) => ledger.envelopes.push(envelope),
    saveProgress: (state) => work.saveProgress(state),
    resumeFrom: work.saved.progress,
    history: () => ledger.checkpoint.exchanges.flat(),
    startAfresh() {
      ledger.checkpoint = emptyCheckpoint();
      ledger.asked = undefined;
    },
  };
}

function notesOf({ ledger }: Work): Notes {
  return {
    get: (key, schema) => schema.safeParse(ledger.checkpoint.notes[key]).data,
    set(key, value) {
      ledger.checkpoint.notes[key] = value;
    },
    delete(key) {
      delete ledger.checkpoint.notes[key];
    },
  };
}
