import type { Feature } from '../../agent/feature.ts';
import { extraEndpoint } from '../../agent/model/endpoint.ts';
import { SECOND } from '../../core/clock.ts';
import { FileStore } from '../../db/files.ts';
import type { Host } from '../host.ts';
import { mediaFeature } from './feature.ts';

export function media({ config, storage, reportHealth }: Host): Feature {
  const endpoint = extraEndpoint(config, 'TRANSCRIPTION');
  const transcription = endpoint && { ...endpoint, language: config.TRANSCRIPTION_LANGUAGE };
  const timeoutMs = config.HEARTH_MODEL_STALL_SECONDS * SECOND;
  return mediaFeature({ files: new FileStore(storage.db), transcription, timeoutMs, reportHealth });
}
