import type { FileRef } from '../../core/reply.ts';
import type { RunRequest } from '../contract/index.ts';
import { invalid } from '../errors.ts';

/** By their first bytes, in Latin-1. */
const SIGNATURES = { png: /^\x89PNG/, jpeg: /^\xff\xd8\xff/, gif: /^GIF8/, webp: /^RIFF.{4}WEBP/s };

/** The bytes decide the type, whatever the caller says. An address is never fetched. */
export function readImages(images: RunRequest['images']): { file: Omit<FileRef, 'id'>; bytes: Buffer }[] {
  return (images ?? []).map((image, at) => {
    const { data, url, name } = typeof image === 'string' ? { data: image, url: '', name: '' } : image;
    const bytes = Buffer.from((data ?? url ?? '').replace(/^data:[^,]*,/, ''), 'base64');
    const start = bytes.toString('latin1', 0, 12);
    const [format] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
    if (!format) throw invalid(`images.${at}`, 'not_an_image');
    return { file: { kind: 'image', name: name || `image.${format}`, mimeType: `image/${format}` }, bytes };
  });
}
