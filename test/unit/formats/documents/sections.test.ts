import assert from 'node:assert/strict';
import { readWordSections } from '../../../../src/formats/documents/docx';
import { readMarkdownSections } from '../../../../src/formats/documents/markdown';
import { paragraph, textIn, wordFile } from '../../../support/trace';

const outline = (sections) => sections.map((section) => [section.part, section.line, textIn(section, 'body')]);

describe('reading Markdown', () => {
  it('makes a document of each section, at its heading', () => {
    const text = 'Opening words.\n\n# Desk\n\n## Book a *court*\n\nPick a\ndate.\n\nPay\n---\n\n- in cash\n';
    const sections = readMarkdownSections(text);
    assert.deepEqual(outline(sections), [
      [undefined, 0, 'Opening words.'],
      ['book-a-court', 4, 'Pick a date.'],
      ['pay', 9, 'in cash'],
    ]);
    assert.equal(textIn(sections[1], 'name'), 'Book a court Desk');
  });

  it('takes a bare list of headings as processes known by their names', () => {
    assert.deepEqual(
      readMarkdownSections('## Book\n##\u00a0Pay\n').map(({ title }) => title),
      ['Book', 'Pay'],
    );
  });

  it('finds no heading in front matter, code or comments, and no words in link targets', () => {
    const text =
      '---\ntitle: x\n---\n# Pay\n\n```sh\n# not one\n```\n<!--\n# nor this\n-->\n[the fee](http://h/secret)';
    assert.deepEqual(outline(readMarkdownSections(text)), [['pay', 3, '# not one the fee']]);
    assert.deepEqual(outline(readMarkdownSections('+++\ntitle = 1\n+++\n# Pay')), [['pay', 3, '']]);
  });

  it('tells repeated headings apart by the heading above, so that inserting a section moves no link', () => {
    const useCase = (name) => `# ${name}\n## Steps\nto ${name}\n`;
    const named = (text) => readMarkdownSections(text).map((section) => `${section.part}: ${textIn(section, 'body')}`);
    assert.deepEqual(named(useCase('Book') + useCase('Pay')), ['book/steps: to Book', 'pay/steps: to Pay']);
    assert.deepEqual(
      named(useCase('Ask') + useCase('Book') + useCase('Pay')).slice(1),
      named(useCase('Book') + useCase('Pay')),
    );
  });
});

describe('reading Word', () => {
  it('makes sections by heading styles in any language, with tables and without the table of contents', async () => {
    const body = [
      paragraph('Verzeichnis1', 'Buchen 1'),
      paragraph('berschrift1', 'Buchen'),
      paragraph('', 'Platz re', 'servieren'),
      `<w:tbl><w:tr><w:tc>${paragraph('', 'Datum')}</w:tc></w:tr></w:tbl>`,
      paragraph('berschrift1', 'Zahlen'),
    ];
    const file = await wordFile(body.join(''), { berschrift1: 'heading 1', Verzeichnis1: 'toc 1' });
    assert.deepEqual(outline(await readWordSections(file)), [
      ['buchen', 0, 'Platz reservieren Datum'],
      ['zahlen', 0, ''],
    ]);
  });

  it('reads a file with no headings as one document', async () => {
    assert.deepEqual(outline(await readWordSections(await wordFile(paragraph('', 'Pay')))), [[undefined, 0, 'Pay']]);
  });

  it('refuses what is no Word file', async () => {
    await assert.rejects(readWordSections(Buffer.from('plain words')), /not a readable Word document/);
  });

  it('refuses a small file that unpacks to a huge one', async () => {
    const file = await wordFile(paragraph('', ' '.repeat(33 * 2 ** 20)));
    await assert.rejects(readWordSections(file), /unpacks to more than the limit of 32 MB/);
  });
});
