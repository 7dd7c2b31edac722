import type { Answer, Approval, Question, Questions } from '../core/question.ts';
import { json, type Sql } from './database.ts';

interface Row {
  body: Question;
  status: Question['status'];
  answer: Answer | null;
}

function questionOf({ body, status, answer }: Row): Question {
  return { ...body, status, answer: answer ?? undefined };
}

export class QuestionStore implements Questions {
  constructor(private readonly sql: Sql) {}

  async raise(question: Question): Promise<void> {
    const { id, kind, conversation, answerers, expiresAt } = question;
    await this.sql.query(
      `insert into questions (id, kind, person_id, answerers, body, expires_at)
       values ($1, $2, $3, $4, $5, $6) on conflict (id) do nothing`,
      [id, kind, conversation.personId, answerers, json(question), new Date(expiresAt)],
    );
  }

  async find(id: string): Promise<Question | undefined> {
    const [row] = await this.sql.query<Row>('select body, status, answer from questions where id = $1', [id]);
    return row && questionOf(row);
  }

  async answer(id: string, answer: Answer, turnId: string): Promise<boolean> {
    const rows = await this.sql.query(
      `update questions set status = 'answered', answer = $2, answered_in = $3
       where id = $1 and (status = 'open' or answered_in = $3) returning id`,
      [id, json(answer), turnId],
    );
    return rows.length > 0;
  }

  /** The approvals that a turn said no to. */
  async deniedIn(turnId: string): Promise<Approval[]> {
    const rows = await this.sql.query<Row>(
      `select body, status, answer from questions
       where kind = 'approval' and answered_in = $1 and answer ->> 'value' = 'deny'`,
      [turnId],
    );
    return rows.map(questionOf) as Approval[];
  }

  async drop(id: string): Promise<void> {
    await this.sql.query(`update questions set status = 'dropped' where id = $1 and status = 'open'`, [id]);
  }

  /** Those asked in these conversations that can still be answered, newest first. */
  async openIn(conversationIds: string[], now: number): Promise<Question[]> {
    const rows = await this.sql.query<Row>(
      `select body, status, answer from questions
       where status = 'open' and expires_at > $2 and body #>> '{conversation,id}' = any($1)
       order by created_at desc`,
      [conversationIds, new Date(now)],
    );
    return rows.map(questionOf);
  }

  /** Approvals that can still be answered, newest first. */
  async pendingApprovals(now: number): Promise<Approval[]> {
    const rows = await this.sql.query<Row>(
      `select body, status, answer from questions
       where status = 'open' and kind = 'approval' and expires_at > $1 order by created_at desc`,
      [new Date(now)],
    );
    return rows.map(questionOf) as Approval[];
  }

  /**
   * Closes the approvals that nobody answered in time. Each is returned to exactly one caller. One stays
   * open while something that may answer it waits for its turn, unless that was sent before `staleBefore`.
   */
  async expireApprovals(now: number, staleBefore: number): Promise<Approval[]> {
    const rows = await this.sql.query<Row>(
      `update questions set status = 'expired'
       where status = 'open' and kind = 'approval' and expires_at <= $1 and not exists (
         select from inbox join conversations as chat on chat.id = conversation_id
         where inbox.status = 'waiting' and input ->> 'kind' in ('button', 'message')
           and sent_at >= $2 and sent_at < questions.expires_at
           and chat.person_id = any(questions.answerers || questions.person_id))
       returning body, status, answer`,
      [new Date(now), new Date(staleBefore)],
    );
    return rows.map(questionOf) as Approval[];
  }
}
