import type { ReactNode } from 'react';
import { duration, moment, NONE } from '../../lib/format.ts';
import { useRead } from '../../lib/hooks.ts';
import { t, wordFor } from '../../lib/i18n.ts';
import { Card, Table } from '../../parts/layout.tsx';
import { Loaded, Problem } from '../../parts/states.tsx';

const tones = { up: 'good', down: 'bad', off: 'plain' };

export function Health(): ReactNode {
  const simulated = useRead('GET /setup').data?.home.simulated;
  return (
    <Loaded query={useRead('GET /status')}>
      {({ health, processes }) => (
        <>
          <Problem
            error={processes.some(({ takesTurns }) => takesTurns) ? null : new Error(t('processes.noWorker'))}
          />
          <ul className="health" aria-label={t('health.title')}>
            {health.map(({ part, state, detail }) => (
              <li key={part} className={state} title={detail}>
                <span className={`dot ${tones[state]}`} />
                {wordFor('part', part === 'home' && simulated ? 'simulated' : part)}
                <span className={state === 'up' ? 'unseen' : 'muted'}>
                  {(state === 'down' && detail) || t(`health.${state}`)}
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}

export function Processes({ actions }: { actions: ReactNode }): ReactNode {
  const status = useRead('GET /status');
  return (
    <div className="columns">
      <Card title={t('processes.title')}>
        <Loaded query={status}>
          {({ processes }) => (
            <Table columns={[t('role'), t('processes.where'), t('queues.running'), t('processes.since')]}>
              {processes.map(({ id, role, host, pid, takesTurns, running, startedAt }) => (
                <tr key={id}>
                  <td>{wordFor('process', role)}</td>
                  <td className="muted">{`${host} · ${pid}`}</td>
                  <td>{takesTurns ? running : NONE}</td>
                  <td>{moment(startedAt)}</td>
                </tr>
              ))}
            </Table>
          )}
        </Loaded>
      </Card>
      <Card title={t('queues.title')} actions={actions}>
        <Loaded query={status}>
          {({ queues }) => (
            <Table columns={[t('filter.lane'), t('queues.waiting'), t('queues.running'), t('queues.oldest')]}>
              {queues.map(({ lane, waiting, running, oldestMs }) => (
                <tr key={lane}>
                  <td>{wordFor('lane', lane)}</td>
                  <td>{waiting}</td>
                  <td>{running}</td>
                  <td>{duration(oldestMs)}</td>
                </tr>
              ))}
            </Table>
          )}
        </Loaded>
      </Card>
    </div>
  );
}
