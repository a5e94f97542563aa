import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import es from 'dictionary-es';
import fr from 'dictionary-fr';
import pt from 'dictionary-pt';
import { HunspellReader } from 'hunspell-reader';

/**
 * A spelling checker also passes every letter, and many symbols of two, so the shortest words are
 * those of `common/` and `short`. `endings` make more of the common ones. Both are model-written.
 */
export const SOURCES = {
  es: {
    name: 'dictionary-es',
    files: es,
    short:
      'ad ah aj ar as ax ay be ca ce cu do ea eh ex fa fu ge id ja je ji jo ju ka mu ña ñu oh oí ox pe pi re ro so ti to uf uh uy vi ye za',
    endings: {
      '': 's es',
      ar: 'a an as o amos ando ado aba aron',
      er: 'e en es emos ido',
      ir: 'e en imos ido',
    },
  },
  fr: {
    name: 'dictionary-fr',
    files: fr,
    short:
      'aa ah ay ba bê bi bu ça ci da do eh es ex fa fi go ha hé hi ho if in ka li mi mu na no nu oc oh om os pi pu qi ra ré ri ru su ud us ut vé vs wu xi ô',
    endings: { '': 's x', er: 'e es ent ons ez ait aient ant era' },
  },
  'pt-BR': {
    name: 'dictionary-pt',
    files: pt,
    short:
      'ah ai bê cá cê eh ei és ex fá fé gê hã ia ih lê mi mó nu oh oi pê pi ré tá ti ué ui uh vá vê vó xá xi xô zé',
    endings: {
      '': 's es',
      ar: 'a am o amos ando ado ava ou',
      er: 'e em emos endo eu',
      ir: 'e imos indo iu',
    },
  },
};

/** A rule that adds a hyphen or an apostrophe makes nothing that tiles can spell. */
const JOINS = /^[PS]FX \S+\s+\S+\s+[^\s/]*['’-].*\n/gm;

/** Calls back with every form of every word that is neither a name nor a symbol. */
export async function eachForm({ files }, found) {
  const folder = mkdtempSync(join(tmpdir(), 'word-list-'));
  const [aff, dic] = ['aff', 'dic'].map((name) => join(folder, name));
  writeFileSync(aff, String(files.aff).replace(JOINS, ''));
  writeFileSync(dic, String(files.dic).replace(/^(?:\p{Lu}|[^/\n]*[-.]).*\n/gmu, ''));
  const reader = await HunspellReader.createFromFiles(aff, dic);
  rmSync(folder, { recursive: true });
  for (const { word, flags } of reader.seqAffWords()) {
    const isBarred = flags.isForbiddenWord || flags.isNeedAffix || flags.isKeepCase;
    if (!isBarred && /^\p{Ll}+$/u.test(word) && /[aeiouyœ]/.test(word.normalize('NFD')))
      found(word);
  }
}

export function noticeOf({ name }) {
  const file = (path) => readFileSync(new URL(path, import.meta.resolve(name)), 'utf8').trim();
  return [
    `This word list is made from the Hunspell dictionary in the npm package ${name} ${JSON.parse(file('package.json')).version}, which is its source form, by Parlour's scripts/word-lists/.`,
    'This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of the MPL was not distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.',
    file('license'),
  ].join('\n\n');
}
