import assert from 'node:assert/strict';
import { detectLanguage } from '../../../src/trace/languages';
import { Vocabulary } from '../../../src/trace/vocabulary';

const termsOf = (vocabulary, text) => vocabulary.tokensOf(text).flatMap(({ terms }) => terms);

/** A sentence, and an identifier with the same terms as code would spell it. */
const SAME_TERMS = {
  english: ['The clerks are cancelling all of the reservations', 'clerk_cancelReservation'],
  french: ['Les réservations sont annulées par le client', 'reservationAnnulerClients'],
  german: ['Die Buchungen und die Gebühren für den Kunden', 'buchungGebuehrKunde'],
  italian: ['Inserisce le prenotazioni della città', 'inserirePrenotazioneCitta'],
  spanish: ['Se cancelan las reservaciones de los clientes', 'cancelarReservacionCliente'],
  indonesian: ['Pembayaran yang dipesan oleh pelanggan', 'BAYAR_PESAN_PELANGGAN'],
  portuguese: ['As inscrições dos clientes não foram canceladas', 'inscricaoClienteNaoForamCancelar'],
  dutch: ['De boekingen van een klant met het tarief', 'boekingKlantenTarief'],
};

describe('terms', () => {
  for (const [language, [sentence, identifier]] of Object.entries(SAME_TERMS)) {
    it(`are the same for ${language} prose and code`, () => {
      const vocabulary = new Vocabulary(language as never);
      assert.deepEqual(termsOf(vocabulary, sentence), termsOf(vocabulary, identifier));
      assert.ok(new Set(termsOf(vocabulary, sentence)).size >= 3);
    });

    it(`come from ${language} once that is detected`, () => {
      assert.equal(detectLanguage([{ line: 0, passages: [{ field: 'body', text: sentence, line: 0 }] }]), language);
    });
  }

  it('split identifiers of every style, and leave out numbers and single letters', () => {
    const words = new Vocabulary('english').wordsIn('parseXMLFile_v2 userIDs kebab-case 42').map(({ word }) => word);
    assert.deepEqual(words, ['parse', 'XML', 'File', 'user', 'ID', 'kebab', 'case']);
  });

  it('are the same for an English verb and its noun', () => {
    const vocabulary = new Vocabulary('english');
    assert.deepEqual(termsOf(vocabulary, 'selection deletion insertions'), termsOf(vocabulary, 'select delete insert'));
  });

  it('keep business words that some lists of stop words drop', () => {
    assert.equal(termsOf(new Vocabulary('english'), 'order date').length, 2);
  });

  it('are the same for composed and decomposed accents', () => {
    const vocabulary = new Vocabulary('french');
    assert.deepEqual(termsOf(vocabulary, 'Élève réglé'.normalize('NFD')), termsOf(vocabulary, 'Élève réglé'));
  });

  it('are the same with the soft hyphens and ligatures of typeset text', () => {
    const vocabulary = new Vocabulary('english');
    assert.deepEqual(termsOf(vocabulary, 'reser\u00advation \ufb01le'), termsOf(vocabulary, 'reservation file'));
  });

  it('are found in scripts that have no spaces', () => {
    const vocabulary = new Vocabulary('english');
    assert.ok(termsOf(vocabulary, '客户取消订单').includes(termsOf(vocabulary, '订单')[0]));
  });

  it('are English for task labels that are all Latin words, and for no text', () => {
    const text = 'Approve invoice Validate document Cancel reservation Process payment';
    assert.equal(detectLanguage([{ line: 0, passages: [{ field: 'name', text, line: 0 }] }]), 'english');
    assert.equal(detectLanguage([]), 'english');
  });
});
