import { setTimeout as sleep } from 'node:timers/promises';
import { setGlobalErrorHandler } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { SECOND } from '../../core/clock.ts';
import { messageOf, SetupError } from '../../core/errors.ts';
import { version } from '../../core/version.ts';
import type { Base } from '../../features/host.ts';
import type { WorkerContext } from '../../worker/context.ts';
import { recordTurn } from './spans.ts';

const EXPORTERS = new Map([
  ['http/protobuf', ProtobufExporter],
  ['http/json', JsonExporter],
]);
/** How long a stop waits for the last spans to leave. */
const FLUSH_MS = 2 * SECOND;

/** Sends turns to a collector in batches, in the background. The SDK reads its own `OTEL_*` variables. */
export function openExporter({ log, onClose }: Base): NonNullable<WorkerContext['exportTurn']> {
  const { OTEL_EXPORTER_OTLP_TRACES_PROTOCOL, OTEL_EXPORTER_OTLP_PROTOCOL } = process.env;
  const protocol = OTEL_EXPORTER_OTLP_TRACES_PROTOCOL || OTEL_EXPORTER_OTLP_PROTOCOL || 'http/protobuf';
  const Exporter = EXPORTERS.get(protocol);
  if (!Exporter)
    throw new SetupError(
      `OTEL_EXPORTER_OTLP_PROTOCOL is "${protocol}". Use http/protobuf or http/json, usually on port 4318.`,
    );
  const warn = (error: unknown): void =>
    log.warn({ cause: messageOf(error) }, 'traces could not be exported');
  setGlobalErrorHandler(warn);
  const provider = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ 'service.name': 'hearth', 'service.version': version }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: [new BatchSpanProcessor(new Exporter())],
  });
  onClose(() => Promise.race([provider.shutdown().catch(warn), sleep(FLUSH_MS, undefined, { ref: false })]));
  const tracer = provider.getTracer('hearth', version);
  return (turn, withText) => {
    try {
      recordTurn(tracer, turn, withText);
    } catch (error) {
      warn(error);
    }
  };
}
