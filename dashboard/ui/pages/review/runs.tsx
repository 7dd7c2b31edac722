import { useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ListedCase, ListedRun, RunCaseResult } from '../../../contract/index.ts';
import { useAddress } from '../../lib/address.ts';
import { api } from '../../lib/api.ts';
import { risky } from '../../lib/click-guard.ts';
import { cost, duration, moment, NONE, number } from '../../lib/format.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { type Option, Select } from '../../parts/controls.tsx';
import { Badge, Card, Table } from '../../parts/layout.tsx';
import { Problem } from '../../parts/states.tsx';
import { turnPath } from '../../parts/turn-badges.tsx';

/** In the address, in place of a model's name. */
const NO_MODEL = 'none';

const figures = {
  'run.right': ({ right, total }) => `${right} / ${total}`,
  'run.wrong': ({ right, done }) => number(done - right),
  'fact.time': ({ ms }) => duration(ms),
  'fact.tokens': ({ tokens }) => number(tokens),
  'fact.cost': (run) => cost(run.cost),
} satisfies Record<string, (run: ListedRun) => string>;

function nameOf({ createdAt, model, version, right, total }: ListedRun): string {
  return `${model ?? t('run.noModel')} · ${moment(createdAt)} · v${version} · ${right}/${total}`;
}

export function Runs({ cases }: { cases: ListedCase[] }): ReactNode {
  const [params, change] = useAddress();
  const models = [...(useRead('GET /setup').data?.models ?? []), NO_MODEL];
  const model = models.find((name) => name === params.model) ?? models[0];
  const every = (answer?: { runs: ListedRun[] }): number =>
    answer?.runs.some((run) => run.running) ? 700 : 10_000;
  const runs = useRead('GET /case-runs', {}, { every }).data?.runs ?? [];
  const start = useWrite('POST /case-runs', 'GET /case-runs');
  const running = runs.find((run) => run.running);
  const onStart = (): void =>
    start.mutate(
      { body: { model: model === NO_MODEL ? null : model } },
      { onSuccess: () => change({ run: undefined, against: undefined }) },
    );
  return (
    <Card
      title={t('run.title')}
      text={t('run.text')}
      actions={
        <>
          {models.length > 1 && (
            <Select
              aria-label={t('fact.model')}
              value={model}
              onChange={({ target }) => change({ model: target.value })}
              options={models.map((name) => [name, name === NO_MODEL ? t('run.noModel') : name])}
            />
          )}
          <button
            {...risky}
            type="button"
            className="primary"
            disabled={Boolean(running) || start.isPending}
            onClick={onStart}
          >
            <Play /> {t('run.start')}
          </button>
        </>
      }
    >
      <Problem error={start.error} />
      {running && <Progress run={running} />}
      {runs.length > 0 && <Comparison runs={runs} cases={cases} />}
    </Card>
  );
}

function Progress({ run: { id, done, total } }: { run: ListedRun }): ReactNode {
  const stop = useWrite('POST /case-runs/:id/stop', 'GET /case-runs');
  return (
    <div className="row run-progress">
      <progress aria-label={t('run.title')} value={done} max={total} />
      <span role="status">{t('run.progress', { done, total })}</span>
      <button {...risky} type="button" className="small" onClick={() => stop.mutate({ id })}>
        {t('chat.stop')}
      </button>
      <Problem error={stop.error} />
    </div>
  );
}

function useResults(run: ListedRun | undefined): Map<string, RunCaseResult> {
  const { data } = useQuery({
    queryKey: ['GET /case-runs/:id', run?.id, run?.done],
    queryFn: () => api('GET /case-runs/:id', { id: run?.id }),
    enabled: run !== undefined,
    placeholderData: (last, query) => (query?.queryKey[1] === run?.id ? last : undefined),
  });
  return new Map(data?.results.map((result) => [result.caseId, result]));
}

/** Two runs side by side: the latest and the one before, unless the address names others. */
function Comparison({ runs, cases }: { runs: ListedRun[]; cases: ListedCase[] }): ReactNode {
  const [params, change] = useAddress();
  const run = runs.find(({ id }) => id === params.run) ?? runs[0];
  const against = runs.find(({ id }) => id === params.against) ?? runs.find((other) => other !== run);
  const [results, others] = [useResults(run), useResults(against)];
  const sides = [
    { name: 'run' as const, run, results },
    { name: 'against' as const, run: against, results: others },
  ].flatMap(({ run, ...side }) => (run ? [{ ...side, run }] : []));
  const isMiss = (id: string): boolean =>
    sides.some((side) => (side.results.get(id)?.verdict ?? 'right') !== 'right');
  const misses = cases.filter(({ id }) => isMiss(id));
  return (
    <div className="comparison">
      <div className="row">
        {sides.map((side) => (
          <Select
            key={side.name}
            aria-label={t(`run.${side.name}`)}
            value={side.run.id}
            onChange={({ target }) => change({ [side.name]: target.value })}
            options={runs.map((each): Option => [each.id, nameOf(each)])}
          />
        ))}
      </div>
      <Table columns={['', ...sides.map(({ name }) => t(`run.${name}`))]}>
        {(Object.keys(figures) as (keyof typeof figures)[]).map((figure) => (
          <tr key={figure}>
            <th scope="row">{t(figure)}</th>
            {sides.map((side) => (
              <td key={side.name}>{figures[figure](side.run)}</td>
            ))}
          </tr>
        ))}
        {misses.map(({ id, text }) => (
          <tr key={id} className="miss">
            <th scope="row">{text}</th>
            {sides.map((side) => (
              <td key={side.name}>
                <Verdict result={side.results.get(id)} />
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </div>
  );
}

function Verdict({ result }: { result: RunCaseResult | undefined }): ReactNode {
  if (!result) return NONE;
  const { verdict, turnId, reply, cause } = result;
  return (
    <>
      <Link href={turnPath(turnId)}>
        <Badge tone={verdict === 'right' ? 'good' : 'bad'}>{t(`judged.${verdict}`)}</Badge>
      </Link>
      {cause && <p className="fine">{cause}</p>}
      <p className="muted fine">{reply}</p>
    </>
  );
}
