import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { TurnDetail } from '../../../contract/index.ts';
import { useAddress } from '../../lib/address.ts';
import { clock, cost, duration, NONE, number } from '../../lib/format.ts';
import { useRead } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { Select } from '../../parts/controls.tsx';
import { Card, Table } from '../../parts/layout.tsx';
import { Loaded } from '../../parts/states.tsx';
import { turnPath } from '../../parts/turn-badges.tsx';

function callsOf({ events }: TurnDetail): string {
  return events
    .flatMap((event) =>
      event.type === 'mcp_call_requested' ? `${event.tool} ${JSON.stringify(event.args)}` : [],
    )
    .join('\n');
}

const aspects = {
  model: (turn) => turn.model ?? '',
  reply: (turn) => turn.replyText,
  calls: callsOf,
  time: (turn) => duration(turn.ms),
  tokens: (turn) => number(turn.inputTokens + turn.outputTokens),
  cost: (turn) => cost(turn.cost),
} satisfies Record<string, (turn: TurnDetail) => string>;

/** The turn beside one of its replays. */
export function Compare({ turn }: { turn: TurnDetail }): ReactNode {
  const [params, change] = useAddress();
  const id = params.compare ?? turn.replays[0]?.id ?? '';
  const replay = useRead('GET /turns/:id', { id });
  return (
    <Card
      title={t('compare.title')}
      actions={
        <>
          {turn.replays.length > 1 && (
            <Select
              aria-label={t('route.replay')}
              value={id}
              onChange={({ target }) => change({ compare: target.value })}
              options={turn.replays.map(({ id, model, startedAt }) => [
                id,
                `${model ?? ''} ${clock(startedAt)}`,
              ])}
            />
          )}
          <Link href={turnPath(id)}>{t('compare.open')}</Link>
        </>
      }
    >
      <Loaded query={replay}>
        {(other) => (
          <div className="compare">
            <Table columns={['', t('compare.original'), t('route.replay')]}>
              {(Object.keys(aspects) as (keyof typeof aspects)[]).map((name) => {
                const [before, after] = [turn, other].map((side) => aspects[name](side) || NONE);
                return (
                  <tr key={name} className={`aspect-${name}`}>
                    <th scope="row">{t(`fact.${name}`)}</th>
                    <td>{before}</td>
                    <td>{before === after ? <span className="muted">{t('compare.same')}</span> : after}</td>
                  </tr>
                );
              })}
            </Table>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
