import type { Entity } from '../../../core/home.ts';
import type { FileRef, Files } from '../../../core/reply.ts';
import type { HomeClient } from './client.ts';
import { HomeError } from './session.ts';

/** Stores a camera's present picture. Undefined if it gives none. The caller checks who may see it. */
export async function takeSnapshot(
  home: HomeClient,
  camera: Entity,
  files: Files,
  owner: string,
  signal: AbortSignal,
): Promise<FileRef | undefined> {
  if (camera.state === 'unavailable') return undefined;
  const picture = await home.fetch(`/api/camera_proxy/${camera.id}`, signal).catch((error) => {
    if (!(error instanceof HomeError)) throw error;
  });
  const [, format] = /^image\/(\w+)/.exec(picture?.type ?? '') ?? [];
  if (!picture || !format) return undefined;
  return files.save(
    owner,
    { kind: 'image', name: `snapshot.${format}`, mimeType: `image/${format}` },
    picture.bytes,
  );
}
