import { ParseSpeeds, PDFArray, PDFDict, PDFDocument, PDFName, rgb, StandardFonts } from '@cantoo/pdf-lib';
import { PAGE_NUMBER_PREFIX } from '../writers/html.js';

const FONT_SIZE = 9;
/** From the foot of the link to the baseline of its row. */
const BASELINE = 2.5;
const INK = rgb(0.11, 0.14, 0.19);

/**
 * Writes the page numbers into the contents. Chromium has no `target-counter()`, but its PDF says where each link
 * is and leads, which is far quicker to read than a second print would be.
 */
export async function numberContents(printed: Uint8Array): Promise<Uint8Array> {
  const pdf = await PDFDocument.load(printed, { updateMetadata: false, parseSpeed: ParseSpeeds.Fast });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const pages = pdf.getPages();
  const numbers = new Map<unknown, number>(pages.map(({ ref }, index) => [ref, index + 1]));
  const destinations = pdf.catalog.lookupMaybe(PDFName.of('Dests'), PDFDict);

  for (const page of pages) {
    for (const reference of page.node.Annots()?.asArray() ?? []) {
      const link = pdf.context.lookup(reference, PDFDict);
      const name = link.get(PDFName.of('Dest'));
      if (!(name instanceof PDFName) || !name.decodeText().startsWith(PAGE_NUMBER_PREFIX)) continue;

      const text = String(numbers.get(destinations?.lookupMaybe(name, PDFArray)?.get(0)) ?? '');
      const box = link.lookup(PDFName.of('Rect'), PDFArray).asRectangle();
      const x = box.x + box.width - font.widthOfTextAtSize(text, FONT_SIZE);
      page.drawText(text, { x, y: box.y + BASELINE, font, size: FONT_SIZE, color: INK });
    }
  }
  return pdf.save({ objectsPerTick: ParseSpeeds.Fast });
}
