import { once } from 'node:events';
import fs from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { derivedId, newId } from '../../core/ids.ts';

/** A socket's address holds about 100 bytes. */
const LONGEST_FOLDER = 75;
const NOBODY = ['ECONNREFUSED', 'ECONNRESET', 'ENOENT'];

export interface Held {
  release(): void;
}

/**
 * The lock on a data folder is a listening socket inside it. The kernel closes it with its process,
 * so nothing is left to time out after a kill, and no process id can be mistaken for another.
 */
export class FolderLock {
  private readonly folder: string;
  /** Windows has no sockets in folders, but a pipe's name can be held by one process only. */
  private readonly pipe: string | undefined;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'run');
    fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    fs.chmodSync(this.folder, 0o700);
    if (process.platform !== 'win32') return;
    this.pipe = `\\\\.\\pipe\\hearth-${derivedId(fs.realpathSync.native(this.folder))}`;
  }

  /** Connects to a process that holds the lock or is trying for it. */
  async findHolder(except?: string): Promise<Socket | undefined> {
    if (this.pipe) return dial(this.pipe);
    for (const name of fs.readdirSync(this.folder)) {
      if (!name.endsWith('.sock') || name === except) continue;
      const socket = await this.atShortPath(name, dial);
      if (socket) return socket;
      removeSocket(join(this.folder, name));
    }
    return undefined;
  }

  /** Announces itself, then looks for rivals: of two that try together, at least one sees the other. */
  async tryHold(onConnection: (socket: Socket) => void): Promise<Held | undefined> {
    const server = createServer(onConnection);
    const listen = (path: string): Promise<unknown> => once(server.listen(path), 'listening');
    if (this.pipe) {
      return listen(this.pipe).then(
        () => ({ release: () => void server.close() }),
        (error) => (error.code === 'EADDRINUSE' ? undefined : Promise.reject(error)),
      );
    }
    const id = newId();
    const path = join(this.folder, `${id}.sock`);
    // Under its real name it must already answer, or a rival would clear it away as dead.
    await this.atShortPath(id, listen);
    fs.renameSync(join(this.folder, id), path);
    const release = (): void => {
      removeSocket(path);
      server.close();
    };
    const rival = await this.findHolder(`${id}.sock`);
    if (!rival) return { release };
    rival.destroy();
    release();
    return undefined;
  }

  private async atShortPath<T>(name: string, use: (path: string) => Promise<T>): Promise<T> {
    if (Buffer.byteLength(this.folder) <= LONGEST_FOLDER) return use(join(this.folder, name));
    const link = join(Buffer.byteLength(tmpdir()) < 55 ? tmpdir() : '/tmp', newId());
    fs.symlinkSync(this.folder, link);
    return use(join(link, name)).finally(() => fs.unlinkSync(link));
  }
}

function dial(path: string): Promise<Socket | undefined> {
  return new Promise((resolve, reject) => {
    const socket = connect(path, () => resolve(socket));
    socket.on('error', (error: NodeJS.ErrnoException) =>
      NOBODY.includes(error.code ?? '') ? resolve(undefined) : reject(error),
    );
  });
}

/** Not `rmSync`: after a stat of a socket, Node 20 stops resolving symlinks, and loads linked modules twice. */
function removeSocket(path: string): void {
  try {
    fs.unlinkSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}
