import type { UseQueryResult } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Budget, Spent } from '../../../contract/index.ts';
import { useView } from '../../lib/address.ts';
import { compact, cost, number } from '../../lib/format.ts';
import { useRead, useWrite } from '../../lib/hooks.ts';
import { t } from '../../lib/i18n.ts';
import { IconButton, optionsOf, Segmented } from '../../parts/controls.tsx';
import { Form, Input } from '../../parts/form.tsx';
import { Badge, Card, Dialog, Table } from '../../parts/layout.tsx';
import { Loaded, Problem } from '../../parts/states.tsx';

interface Total {
  key: string;
  name: string;
  calls: number;
  tokens: number;
  cost: number;
}

function totalsBy(by: 'person' | 'model', usage: Spent[]): Total[] {
  const totals = new Map<string, Total>();
  for (const spent of usage) {
    const [key, name] = by === 'person' ? [spent.personId, spent.personName] : [spent.model, spent.model];
    const total = totals.get(key) ?? { key, name, calls: 0, tokens: 0, cost: 0 };
    total.calls += spent.calls;
    total.tokens += spent.inputTokens + spent.outputTokens;
    total.cost += spent.cost;
    totals.set(key, total);
  }
  return [...totals.values()].sort((a, b) => b.tokens - a.tokens);
}

export function useUsage(days: number): UseQueryResult<{ usage: Spent[] }> {
  return useRead('GET /usage', { query: { days } }, { every: 15_000, keep: true });
}

export function Usage({ days }: { days: number }): ReactNode {
  const [by, setBy] = useView('by', ['person', 'model']);
  const usage = useUsage(days);
  const hasPrices = useRead('GET /setup').data?.hasPrices ?? true;
  return (
    <Card
      title={t('usage.title')}
      text={days === 1 ? t('time.today') : t('usage.days', { days })}
      actions={
        <Segmented
          label={t('usage.title')}
          options={optionsOf('by', ['person', 'model'])}
          value={by}
          onChange={setBy}
        />
      }
    >
      <Loaded query={usage}>
        {(data) => {
          const totals = totalsBy(by, data.usage);
          if (totals.length === 0) return <p className="muted">{t('usage.none')}</p>;
          return (
            <>
              <Table columns={[t(`by.${by}`), '', t('fact.tokens'), t('usage.calls'), t('fact.cost')]}>
                {totals.map((total) => (
                  <tr key={total.key}>
                    <td>{total.name}</td>
                    <td className="share">
                      <progress aria-hidden="true" value={total.tokens} max={totals[0]?.tokens} />
                    </td>
                    <td>{compact(total.tokens)}</td>
                    <td>{number(total.calls)}</td>
                    <td>{cost(total.cost)}</td>
                  </tr>
                ))}
              </Table>
              <p className="muted fine">{t('usage.operator')}</p>
              {!hasPrices && <p className="muted fine">{t('usage.noPrices')}</p>}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

export function Budgets(): ReactNode {
  const [edited, setEdited] = useState<Budget>();
  return (
    <Card title={t('budget.title')} text={t('budget.text')}>
      <Loaded query={useRead('GET /budgets', {}, { every: 15_000 })}>
        {({ budgets }) => (
          <Table columns={[t('by.person'), ' ', t('time.today'), t('budget.limit'), '']}>
            {budgets.map((budget) => {
              const { personId, personName, usedToday, dailyTokens } = budget;
              const bar = dailyTokens !== null && (
                <progress aria-hidden="true" value={usedToday} max={dailyTokens} />
              );
              return (
                <tr key={personId}>
                  <td>{personName}</td>
                  <td className="share">
                    {usedToday >= (dailyTokens ?? Infinity) ? (
                      <Badge tone="bad">{t('budget.spent')}</Badge>
                    ) : (
                      bar
                    )}
                  </td>
                  <td>{compact(usedToday)}</td>
                  <td>
                    {dailyTokens === null ? (
                      <span className="muted">{t('budget.none')}</span>
                    ) : (
                      compact(dailyTokens)
                    )}
                  </td>
                  <td className="tight">
                    <IconButton
                      icon={Pencil}
                      label={t('budget.for', { name: personName })}
                      onClick={() => setEdited(budget)}
                    />
                  </td>
                </tr>
              );
            })}
          </Table>
        )}
      </Loaded>
      {edited && <BudgetDialog budget={edited} onClose={() => setEdited(undefined)} />}
    </Card>
  );
}

function BudgetDialog({ budget, onClose }: { budget: Budget; onClose(): void }): ReactNode {
  const set = useWrite('PUT /budgets/:id', 'GET /budgets');
  const reset = useWrite('DELETE /budgets/:id', 'GET /budgets');
  const id = budget.personId;
  return (
    <Dialog title={t('budget.for', { name: budget.personName })} text={t('budget.text')} onClose={onClose}>
      <Form
        submit={t('save')}
        state={set}
        onSubmit={({ tokens }) =>
          set.mutate({ id, body: { dailyTokens: tokens ? Number(tokens) : null } }, { onSuccess: onClose })
        }
      >
        <Input
          label={t('budget.tokens')}
          name="tokens"
          type="number"
          min={0}
          placeholder={t('budget.none')}
          defaultValue={budget.dailyTokens ?? ''}
        />
        {!budget.isDefault && (
          <button type="button" onClick={() => reset.mutate({ id }, { onSuccess: onClose })}>
            {t('budget.reset')}
          </button>
        )}
        <Problem error={reset.error} />
      </Form>
    </Dialog>
  );
}
