import { jsPDF } from 'jspdf';

/** A tall drawing on each page: a corridor of rooms in hairlines, with small numbers that begin with the page's. */
export function planPdf(pages, options = {}) {
  const pdf = new jsPDF({ unit: 'pt', format: [800, 2000], ...options });
  for (let floor = 1; floor <= pages; floor++) {
    if (floor > 1) pdf.addPage([800, 1000 * (floor + 1)]);
    pdf.setLineWidth(0.05).setFontSize(12);
    for (let room = 0; room < 24; room++) {
      const [x, y] = [40 + (room % 2) * 420, 40 + Math.floor(room / 2) * 160];
      pdf.rect(x, y, 300, 160).text(`Room ${floor * 100 + room + 1}`, x + 12, y + 24);
    }
  }
  return Buffer.from(pdf.output('arraybuffer'));
}

/** Some words, and this JPEG marked as a JPEG 2000 if it is to be `undrawable`. */
export function scannedPlanPdf(jpeg, undrawable) {
  const text = new jsPDF().text('Ground floor', 10, 10).addImage(jpeg, 'JPEG', 10, 20, 100, 100).output();
  return Buffer.from(undrawable ? text.replace('/DCTDecode', '/JPXDecode') : text, 'latin1');
}
