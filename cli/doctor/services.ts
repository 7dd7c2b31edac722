import { readFileSync } from 'node:fs';
import { extraEndpoint } from '../../agent/model/endpoint.ts';
import { SECOND } from '../../core/clock.ts';
import { packageFile } from '../../core/package-file.ts';
import { ToolError } from '../../core/tool-server.ts';
import type { Base } from '../../features/host.ts';
import { transcribe } from '../../features/media/transcribe.ts';
import { requestEmbeddings } from '../../language/search/embeddings-api.ts';
import { searchEngine } from '../../mcp/servers/web/configured.ts';
import { bounded, CONNECTION_MS, type Finding, failed } from './finding.ts';

export async function checkEmbeddings({ config }: Base): Promise<Finding[]> {
  const part = 'Embeddings';
  const { EMBEDDINGS_BASE_URL: baseUrl, EMBEDDINGS_MODEL: model, EMBEDDINGS_API_KEY: apiKey } = config;
  if (!baseUrl || !model) {
    return [{ part, state: 'off', detail: 'recall goes by words; set EMBEDDINGS_BASE_URL to add meaning' }];
  }
  try {
    const [vector] = await bounded(CONNECTION_MS, (signal) =>
      requestEmbeddings({ baseUrl, model, apiKey }, ['Where is the spare key?'], signal),
    );
    return [{ part, state: 'ok', detail: `${model}, ${vector?.length} dimensions` }];
  } catch (error) {
    const fix =
      'Check EMBEDDINGS_BASE_URL, EMBEDDINGS_MODEL and EMBEDDINGS_API_KEY. llama.cpp needs --embeddings.';
    return [failed(part, error, fix)];
  }
}

export async function checkTranscription({ config }: Base): Promise<Finding[]> {
  const part = 'Voice';
  try {
    const endpoint = extraEndpoint(config, 'TRANSCRIPTION');
    if (!endpoint) return [{ part, state: 'off', detail: 'set TRANSCRIPTION_MODEL' }];
    // In Telegram's format, because some servers read only WAV.
    const bytes = readFileSync(packageFile('cli/doctor/silence.ogg'));
    const voice = { id: '', kind: 'voice', name: 'silence.ogg', mimeType: 'audio/ogg', bytes } as const;
    await bounded(config.HEARTH_MODEL_STALL_SECONDS * SECOND, (signal) =>
      transcribe({ ...endpoint, language: config.TRANSCRIPTION_LANGUAGE }, voice, signal),
    );
    return [{ part, state: 'ok', detail: `${endpoint.model} takes voice notes` }];
  } catch (error) {
    const fix =
      'Check TRANSCRIPTION_MODEL, TRANSCRIPTION_BASE_URL and TRANSCRIPTION_API_KEY. The server must offer /audio/transcriptions and read Ogg Opus.';
    return [failed(part, error, fix)];
  }
}

export async function checkWebSearch({ config }: Base): Promise<Finding[]> {
  const part = 'Web search';
  const url = config.SEARXNG_URL;
  const search = searchEngine(config);
  if (!search) return [{ part, state: 'off', detail: 'set SEARXNG_URL or TAVILY_API_KEY' }];
  try {
    const query = { text: 'Home Assistant', safe: true };
    await bounded(config.HEARTH_WEB_SECONDS * SECOND, (signal) => search(query, signal));
    return [{ part, state: 'ok', detail: url ? 'SearXNG' : 'Tavily' }];
  } catch (error) {
    const fix = url ? 'Check SEARXNG_URL, and that the server is running.' : 'Check the network.';
    const finding = failed(part, error, fix);
    // The engines' lasting faults come with their own advice.
    return [error instanceof ToolError && error.kind === 'fatal' ? { ...finding, fix: undefined } : finding];
  }
}
