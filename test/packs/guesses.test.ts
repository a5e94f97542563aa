import { describe, expect, test } from 'vitest';
import { markGuess, sharesWord } from '../../src/packs/guesses/index.ts';

/** Model-labelled. English is tested with Who? Where?'s rules. `apart` may be near misses, but never right. */
const PAIRS = {
  es: {
    same: `el lobo = lobos; en la playa = Playas; lápiz = los lápices; camión = CAMIONES; rey = los reyes
      jabalí = jabalíes; robot = robots; un pingüino = pinguinos; del bosque = el bosque; niño = los NIÑOS
      oso polar = los osos polares; Tom & Jerry = Tom y Jerry; país = países`,
    near: 'nino = niño; año = ano; cocodrillo = cocodrilo; lobo = el lobo feroz; gato = gata',
    apart:
      'puerto = puerta; casa = caso; pez = peso; mar = martes; the wolf = wolf; sol = sal; la = la luna',
  },
  fr: {
    same: `l’école = ecoles; à l'hôpital = les hôpitaux; cheval = des chevaux; le château = châteaux
      hibou = hiboux; œil = les yeux; cœur = coeur; chez le dentiste = un dentiste; vitrail = vitraux
      pomme de terre = pommes de terre; grand-mère = ma grand mere; s'envoler = envoler`,
    near: 'girrafe = girafe; loup = le grand méchant loup; chat = le chant',
    apart:
      'fil = fils; cour = cours; pari = Paris; port = porte; mer = mère; chat = chatte; roi = rat',
  },
  de: {
    same: `der Wolf = die Wölfe; Wald = die Wälder; Haus = Häuser; Maus = Mäuse; Apfel = Äpfel
      Bär = Baer; Straße = STRASSEN; Fußball = Fussbaelle; im Schloss = Schlösser; Kuh = Kühe; Kind = Kinder
      Ärztin = Ärztinnen; Museum = Museen; Auto = Autos; Vogel = Vögel; Großmutter = Großmütter; Ei = Eier
      Feuerwehrmann = Feuerwehrleute; Buch = Bücher; Bus = Busse; Hexe = eine Hexe; Zahnarzt = Zahnärzte`,
    near: 'Bar = Bär; Pingiun = Pinguin; Wolf = der böse Wolf',
    apart:
      'Fisch = Fischer; Schaf = Schäfer; Kuchen = Küchen; Ei = Eis; Reis = Reise; Bau = Bauer; Buch = Buche',
  },
  'pt-BR': {
    same: `o leão = os leões; pão = pães; mão = mãos; cão = caes; na praia = praias; animal = animais
      homem = homens; farol = faróis; barril = barris; flor = flores; dragao = um dragão; pastel = pastéis
      estação espacial = estações espaciais; país = países`,
    near: 'avô = avó; jirafa = girafa; lobo = o lobo mau',
    apart: 'mão = mães; pai = país; porto = porta; bola = bolo; cal = cais',
  },
  ja: {
    same: `ねこ = ネコ; ﾗｰﾒﾝ = らあめん; コンピューター = コンピュータ; ケーキ = けえき; とうきょう = トーキョー
      ヴァイオリン = バイオリン; 子供たち = 子供; ＵＦＯ = ufo; サンタ・クロース = サンタクロース; ３ = 3; おおかみ = オーカミ`,
    near: 'ビル = ビール; すし = おすし; 東京 = 東京タワー; かき = かぎ',
    apart: 'かれ = カレー; おばさん = おばあさん; か = かたち; 猫 = 犬; ねこ = たこ',
  },
  ar: {
    same: `الأسد = اسد; مُعَلِّم = المعلمون; معلمون = معلمين; سيارة = السيارات; مدرسه = في المدرسة
      بالغابة = غابة; مستشفى = المستشفي; إسكندرية = الاسكندريه; قطـــار = قطارات; محامي = محامون; ٧ = 7; على القمر = قمر`,
    near: 'زراقة = زرافة; ذئب = الذئب الشرير',
    apart: 'زيت = زيتون; قط = قطار; بحر = بحيرة; سك = سكين; ملك = ملكة',
  },
  it: { same: 'Città = citta', near: 'gatti = gatto', apart: 'cane = canes' },
};

const pairsIn = (text) => text.split(/\s*[;\n]\s*/).map((pair) => pair.split(' = '));

describe.each(Object.entries(PAIRS))('in %s', (language, { same, near, apart }) => {
  const marks = (a, b) => [markGuess(a, b, language), markGuess(b, a, language)];
  test.each(pairsIn(same))('"%s" is "%s"', (a, b) =>
    expect(marks(a, b)).toEqual(['match', 'match']),
  );
  test.each(pairsIn(near))('"%s" is near "%s"', (a, b) =>
    expect(marks(a, b)).toEqual(['near', 'near']),
  );
  test.each(pairsIn(apart))('"%s" is not "%s"', (a, b) =>
    expect(marks(a, b)).not.toContain('match'),
  );
});

test.each([
  ['es', 'un caracol', 'dos CARACOLES', 'un bicho lento'],
  ['es', 'con un sombrero', 'sombreros', 'con un gorro'],
  ['fr', 'sous l’arbre', 'des arbres', 'sous l’eau'],
  ['de', 'mit einem Hut', 'zwei Hüte', 'mit einer Hütte'],
  ['pt-BR', 'um leão', 'leões', 'um rei'],
  ['ja', 'シルクハットをかぶった', 'くろいしるくはっと', 'ぼうしをのせた'],
  ['ja', '自転車に乗った', '赤い自転車です', 'ペダルをこぐ'],
  ['ar', 'على الدراجة', 'دراجات', 'على عجلتين'],
])('in %s, "%s" is given away by "%s" and not by "%s"', (language, secret, bad, good) => {
  expect([bad, good].map((clue) => sharesWord(clue, secret, language))).toEqual([true, false]);
});
