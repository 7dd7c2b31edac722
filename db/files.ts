import { newId } from '../core/ids.ts';
import type { FileRef, Files } from '../core/reply.ts';
import type { Sql } from './database.ts';

type StoredFile = FileRef & { owner: string; bytes: Buffer };

/** Attachments on their way in or out. They live in Postgres so that any process can read them. */
export class FileStore implements Files {
  constructor(private readonly sql: Sql) {}

  async save(owner: string, file: Omit<FileRef, 'id'>, bytes: Uint8Array): Promise<FileRef> {
    const id = newId();
    await this.sql.query(
      'insert into files (id, owner, kind, name, mime_type, bytes) values ($1, $2, $3, $4, $5, $6)',
      [id, owner, file.kind, file.name, file.mimeType, Buffer.from(bytes)],
    );
    return { id, ...file };
  }

  async read(id: string): Promise<StoredFile | undefined> {
    const [file] = await this.sql.query<StoredFile>(
      'select id, owner, kind, name, mime_type as "mimeType", bytes from files where id = $1',
      [id],
    );
    return file;
  }
}
