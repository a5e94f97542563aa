/* eslint-disable parlour/screen-text -- these are tiles, which go by the word language */

/** Words that are only for show, in each word language. They are model-written. */
interface Samples {
  /** The lesson's two players, whose tiles spell its words. */
  names: [fox: string, owl: string];
  /** The lesson's words for the first three hours. */
  lesson: [string, string, string];
  /** One for each hour, pencilled on the clock until a name is in. */
  hours: string;
}

const ENGLISH: Samples = {
  names: ['Jasper Fox', 'Mina Owl'],
  lesson: ['A', 'ON', 'JAM'],
  hours:
    'A GO YOU FILL EVERY MINUTE LETTERS TOGETHER CLOCKWORK WORDSMITHS TIMEKEEPERS CLOCKWATCHER',
};

export const SAMPLES: Record<string, Samples> = {
  en: ENGLISH,
  es: {
    names: ['Julián Zorro', 'Marisa Búho'],
    lesson: ['A', 'UN', 'LUZ'],
    hours:
      'Y YA HOY HORA RELOJ MINUTO PALABRA SEGUNDOS MANECILLA CALENDARIO DESPERTADOR CONVERSACION',
  },
  fr: {
    names: ['Jules Renard', 'Manon Hibou'],
    lesson: ['A', 'ON', 'JEU'],
    hours:
      'A ON MOT MIDI HEURE MINUTE HORLOGE ENSEMBLE AIGUILLES CALENDRIER CHRONOMETRE DICTIONNAIRE',
  },
  de: {
    names: ['Jonas Fuchs', 'Marta Eule'],
    lesson: ['O', 'JA', 'HUT'],
    hours:
      'O JA UHR ZEIT NAMEN MINUTE SEKUNDE ZUSAMMEN BUCHSTABE WORTSCHATZ ZIFFERBLATT GLOCKENSPIEL',
  },
  'pt-BR': {
    names: ['Júlio Raposa', 'Zilma Coruja'],
    lesson: ['A', 'UM', 'LUZ'],
    hours:
      'E JA DIA HORA TEMPO MINUTO RELOGIO PALAVRAS PONTEIROS CALENDARIO DESPERTADOR PONTUALIDADE',
  },
  ja: {
    names: ['Kitsune Jiro', 'Fukuro Mai'],
    lesson: ['E', 'KI', 'UMI'],
    hours:
      'E HI ASA HIRU TOKEI KOTOBA OYASUMI SAYONARA TOMODACHI KONNICHIWA ITADAKIMASU HAJIMEMASHOU',
  },
  ar: {
    names: ['قاسم ثعلب', 'نور بومة'],
    lesson: ['و', 'من', 'قمر'],
    hours:
      'و يد وقت كتاب اليوم الحروف الكلمات المستقبل المعلومات الاحتفالات والاحتفالات وبالاحتفالات',
  },
};

export function samplesOf(language = 'en'): Samples {
  return SAMPLES[language] ?? ENGLISH;
}
