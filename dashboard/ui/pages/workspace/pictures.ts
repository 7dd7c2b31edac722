import { useState } from 'react';
import { MAX_IMAGES } from '../../../contract/constants.ts';
import { t } from '../../lib/i18n.ts';
import { kept, useKept } from '../../lib/kept.ts';

/** Models scale a picture down to about this anyway, and four of them fit in one request. */
const MAX_SIDE = 1600;

export interface Picture {
  name: string;
  /** A data URL. */
  data: string;
}

/** Drawing it anew also drops what a phone wrote into the file, such as where it was taken. */
async function shrink(file: File): Promise<Picture> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(t('chat.notPicture', { name: file.name }));
  });
  const scale = Math.min(1, MAX_SIDE / Math.max(bitmap.width, bitmap.height));
  const size = { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, size.width, size.height);
  context.drawImage(bitmap, 0, 0, size.width, size.height);
  return {
    name: `${file.name.replace(/\.\w+$/, '').slice(0, 190)}.jpg`,
    data: canvas.toDataURL('image/jpeg', 0.9),
  };
}

/** Too large for the browser's storage. */
const attached = kept<Picture[]>('pictures', [], 'page');

interface Pictures {
  pictures: Picture[];
  error: Error | null;
  add(files: Iterable<File>): void;
  remove(...pictures: Picture[]): void;
}

export function usePictures(): Pictures {
  const pictures = useKept(attached);
  const [error, setError] = useState<Error | null>(null);

  async function add(files: File[]): Promise<void> {
    setError(null);
    if (pictures.length + files.length > MAX_IMAGES) throw new Error(t('chat.tooMany', { most: MAX_IMAGES }));
    const added = await Promise.all(files.map(shrink));
    attached.set([
      ...new Map([...attached.get(), ...added].map((picture) => [picture.data, picture])).values(),
    ]);
  }

  return {
    pictures,
    error,
    add: (files) => void add([...files]).catch(setError),
    remove: (...gone) => attached.set(attached.get().filter((picture) => !gone.includes(picture))),
  };
}
