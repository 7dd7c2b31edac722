/** A line that starts with `# ` is set in large type, and `^2^` is raised. An empty page holds only a picture. */
export function pdfOf(pages: string[][], { encrypted = false } = {}): Buffer {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${6 + 2 * at} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    // As in many Chinese manuals, the font is not embedded and its encoding is only named.
    `<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<<
      /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light
      /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >>
      /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >>`,
    `<< /Filter /Standard /V 1 /R 2 /P -4 /O <${'ab'.repeat(32)}> /U <${'cd'.repeat(32)}> >>`,
    ...pages.flatMap((lines, at) => {
      const content = lines.map(draw).join('\n') || 'BI /W 1 /H 1 /BPC 8 /CS /G ID x EI';
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 900 842] /Contents ${7 + 2 * at} 0 R
          /Resources << /Font << /Latin 3 0 R /Han 4 0 R >> >> >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let body = '%PDF-1.4\n';
  const offsets = objects.map((object, at) => {
    const offset = body.length;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const lock = encrypted ? '/Encrypt 5 0 R /ID [<01> <01>]' : '';
  const table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join('')}`;
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${lock} >>\nstartxref\n${body.length}\n%%EOF`;
  return Buffer.from(body + table + trailer, 'latin1');
}

function draw(line: string, at: number): string {
  const text = line.replace(/^# /, '');
  const [font, bytes] = /\p{Script=Han}/u.test(text)
    ? ['Han', Buffer.from(text, 'utf16le').swap16()]
    : ['Latin', Buffer.from(text, 'latin1')];
  const runs = font === 'Han' ? [bytes] : text.split('^').map((run) => Buffer.from(run, 'latin1'));
  const size = text === line ? 11 : 16;
  const shown = runs.map(
    (run, index) => `/${font} ${index % 2 ? '7 Tf 4' : `${size} Tf 0`} Ts <${run.toString('hex')}> Tj`,
  );
  return `BT 40 ${800 - 15 * at} Td ${shown.join(' ')} ET`;
}

export const purifierManual = pdfOf([
  ['# Breeze 300 air purifier', 'Stand the purifier on a level floor, half a metre from any wall.'],
  [
    '# Warning lights',
    'A blinking amber light means that the airflow is blocked.',
    'To clear it, see page 4.',
  ],
  ['# Night mode', 'Hold the moon button for three seconds to dim the display.'],
  ['# Upkeep', 'Pull off the rear cover and fit a fresh FY2422 cartridge.'],
]);
