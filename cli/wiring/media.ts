import { mediaFeature } from '../../agent/media/feature.ts';
import { SECOND } from '../../core/clock.ts';
import { FileStore } from '../../db/files.ts';
import { extraEndpoint } from './model.ts';
import type { Part, Runtime } from './runtime.ts';

export function mediaPart({ config, storage, reportHealth }: Runtime): Part {
  const endpoint = extraEndpoint(config, 'TRANSCRIPTION');
  const transcription = endpoint && { ...endpoint, language: config.TRANSCRIPTION_LANGUAGE };
  const timeoutMs = config.HEARTH_MODEL_STALL_SECONDS * SECOND;
  return {
    features: [mediaFeature({ files: new FileStore(storage.db), transcription, timeoutMs, reportHealth })],
  };
}
