import type { CardId } from '../../../src/games/drop-in-drag/cards.ts';
import { box, disc, PAINT, type Drawing } from './drawing.ts';

const { line, dark, white, steel, glass, red, orange, yellow, green, blue, pink, purple, brown } =
  PAINT;

/** Each in a 60 by 60 box. A mod's picture is also the part that a car wears. */
// prettier-ignore
export const CARD_ART: Record<CardId, Drawing> = {
  extractors: [[orange, 'M20 14L3 10l7 8-7 7 17-3zM20 37L3 33l7 8-7 7 17-3z'], [steel, 'M20 12h22q14 0 14 14v28h-9V28q0-5-5-5H20z'], [steel, 'M20 35h12q11 0 11 11v8h-9v-5q0-3-4-3H20z']],
  stripes: [[white, box(5, 14, 50, 32)], [red, 'M18 14h10L18 46H8z'], [yellow, 'M31 14h10L31 46H21z'], [blue, 'M44 14h10L44 46H34z']],
  spoiler: [[line, 'M17 28l24 26M42 28L18 54'], [blue, 'M4 20h38q12 1 15 5-3 4-15 4H4z'], [white, 'M12 20q2-13 12-13h10l2 13z']],
  hamsters: [[steel, disc(30, 30, 26)], [white, disc(30, 30, 21)], [pink, disc(22, 21, 5) + disc(39, 21, 5)], [orange, disc(30, 35, 15)], [dark, disc(25, 32, 1) + disc(36, 32, 1)], [white, 'M27 38h7v6h-7z']],
  gearing: [[steel, 'M25 5h10l2 8 5 3 8-2 5 9-6 5v5l6 5-5 9-8-2-5 3-2 8H25l-2-8-5-3-8 2-5-9 6-5v-5l-6-5 5-9 8 2 5-3z'], [yellow, disc(30, 30, 9)]],
  noseats: [[brown, 'M15 10h11l4 24h19v12H19z'], [line, 'M24 46v7M43 46v7'], [red, 'M5 50L50 5l5 5-45 45z']],
  turbo: [[steel, 'M26 26L6 30v10l20 1z'], [line, 'M30 20q12-22 22 0M2 22l8 2M2 48l8-2'], [orange, disc(40, 35, 17)], [dark, disc(40, 35, 7)], [green, 'M8 16Q8 4 21 4q0 12-13 12z']],
  sail: [[line, 'M18 3v54'], [white, 'M18 6q40 14 38 40H18q8-20 0-40z'], [pink, disc(30, 24, 3) + disc(31, 38, 3) + disc(43, 35, 3)]],
  jet: [[orange, 'M20 20L2 16l8 10-8 4 8 4-8 10 18-4z'], [steel, 'M18 20l14-7h20v34H32l-14-7z'], [dark, 'M52 13q9 17 0 34-9-17 0-34z'], [red, box(33, 13, 6, 34)]],
  anvil: [[dark, 'M3 14h53v9q-14 2-14 13l9 8v6H15v-6l9-8q0-8-7-9Q6 24 3 14z'], [steel, box(18, 14, 38, 5)]],
  cruise: [[steel, 'M8 50l42-14 3 8-42 14z'], [red, 'M5 24l40-14 8 23-40 14z'], [dark, disc(19, 32, 2) + disc(29, 28, 2) + disc(39, 25, 2)]],
  sponsor: [[white, 'M30 11C10-3 3 20 13 33c2 27 11 27 13 10q4-9 8 0c2 17 11 17 13-10C57 20 50-3 30 11z'], [line, 'M23 20v3M37 20v3M23 28q7 6 14 0']],
  airbag: [[pink, 'M44 38l13 8-7 9-12-11A21 21 0 1 1 44 38z'], [line, 'M17 21l5 2M35 21l-5 2M20 32q6 6 12 0']],
  salvage: [[red, 'M8 44V28a22 22 0 0 1 44 0v16H39V28a9 9 0 0 0-18 0v16z'], [steel, box(8, 42, 13, 11) + box(39, 42, 13, 11)]],
  dog: [[brown, disc(30, 30, 20)], [dark, 'M17 11Q0 12 4 36q13 0 13-25zM43 11q17 1 13 25-13 0-13-25z'], [pink, 'M26 44h9v9q-4 6-9 0z'], [white, 'M19 39a11 9 0 0 1 22 0q0 8-11 5-11 3-11-5z'], [dark, disc(30, 35, 3) + disc(23, 24, 1.5) + disc(37, 24, 1.5)]],
  nitro: [[steel, box(25, 4, 10, 10)], [blue, 'M17 56V25q0-12 13-12t13 12v31z'], [yellow, 'M33 21L22 38h7l-2 13 11-18h-7z']],
  espresso: [[line, 'M44 30c16-2 14 16-3 15M17 19q-4-6 0-13M27 19q-4-6 0-13M37 19q-4-6 0-13M6 55h42'], [white, 'M9 25h36q0 29-18 29T9 25z'], [brown, 'M9 25h36l-1 7H10z']],
  chilli: [[red, 'M38 14q16 2 12 16Q42 56 4 52q24-10 26-28 1-9 8-10z'], [green, 'M33 17q4-7 11-4l5-9 5 3-5 9q4 4 2 9z']],
  elastic: [[brown, 'M26 57V36L11 8l7-3 12 22L42 5l7 3-15 28v21z'], [pink, 'M15 12Q30 34 45 12l-1 7Q30 40 16 19z']],
  late: [[yellow, disc(14, 13, 8) + disc(46, 13, 8)], [line, 'M18 48l-6 8M42 48l6 8'], [red, disc(30, 33, 21)], [white, disc(30, 33, 15)], [line, 'M30 23v10l-8 3']],
  fireworks: [[red, 'M14 34L9 14l2-9 7 6 5 23z'], [green, 'M37 34l5-23 7-6 2 9-5 20z'], [purple, 'M25 34V12l5-9 5 9v22z'], [brown, box(9, 32, 42, 24)], [yellow, 'M30 35l3 6 7 1-5 5 1 6-6-3-6 3 1-6-5-5 7-1z']],
  dice: [[line, 'M17 28L30 3l13 18'], [pink, 'M4 31l22-4 4 22-22 4z'], [white, 'M34 19l22 4-4 22-22-4z'], [dark, disc(12, 36, 1) + disc(22, 44, 1) + disc(39, 26, 1) + disc(43, 32, 1) + disc(47, 38, 1)]],
  satnav: [[dark, box(4, 10, 52, 36) + box(22, 46, 16, 8)], [glass, box(9, 15, 42, 26)], [green, 'M26 41V29h-7l11-12 11 12h-7v12z']],
  handbrake: [[steel, 'M12 46L34 22l6 6-18 20z'], [dark, 'M30 20L44 6l11 11-14 14zM4 55q0-16 14-16t14 16z'], [red, 'M47 8l4-4 6 6-4 4z']],
  caravan: [[line, 'M48 43h10'], [white, 'M4 45V25q0-13 14-13h20q13 0 13 20v13z'], [glass, box(10, 20, 16, 10)], [green, box(34, 20, 10, 25)], [dark, disc(20, 46, 7)]],
  immunity: [[line, 'M10 4v53'], [purple, 'M10 7q12-5 22 0t23 0v30q-13 5-23 0t-22 0z'], [yellow, 'M22 30l-2-14 7 6 5-8 5 8 7-6-2 14z']],
  repair: [[steel, 'M26 40h31l-4 6 4 6H26z'], [steel, disc(26, 30, 22)], [brown, disc(26, 30, 12)], [white, disc(26, 30, 8)]],
  bumper: [[line, 'M4 30l5-10 5 20 5-20 5 20 5-10h5'], [red, 'M32 6q24 0 24 24T32 54z'], [line, 'M41 16q7 4 7 12']],
  crash: [[orange, 'M30 2l6 15 16-9-6 16 13 6-14 6 7 17-16-9-6 14-6-14-16 8 7-16-14-6 14-6L8 7l16 10z'], [yellow, 'M30 17l4 9 9 4-9 4-4 9-4-9-9-4 9-4z']],
  wipeout: [[dark, 'M8 36V10q22-10 28 8 18 0 18 18v8h-4v12h-5V44H17v12h-5V44H8z'], [white, box(8, 33, 46, 10)], [line, 'M16 33v6M23 33v6M31 33v6M38 33v6M46 33v6']],
  inversion: [[blue, 'M6 14h32V5l18 14-18 13v-8H6z'], [yellow, 'M54 37H22v-8L4 42l18 14v-9h32z']],
  pothole: [[dark, 'M3 45l9-8 16-2 20 2 9 8-10 9-22 2-16-3z'], [orange, 'M20 46L31 6h5l6 42z'], [white, 'M25 28l3-10h10l1 10z']],
  magpie: [[dark, 'M2 50l16-20q10-8 16-10 0-13 10-12 7 1 7 8l7 3-8 3q0 24-27 20z'], [white, 'M22 34q10-8 19-6-2 11-19 6z' + disc(44, 15, 2.5)], [line, 'M31 43v11M38 41v13'], [yellow, disc(54, 28, 4)]],
  rust: [[steel, 'M6 10h48v26l-7 3 2 7-9-1-3 8H6z'], [brown, 'M54 22v14l-7 3 2 7-9-1-3 8H24q-2-12 9-13 0-16 21-18z' + disc(17, 22, 5) + disc(52, 54, 2)]],
  inspector: [[brown, box(11, 8, 38, 48)], [white, box(16, 14, 28, 37)], [steel, box(23, 4, 14, 9)], [red, 'M20 26l4-4 6 7 6-7 4 4-6 7 6 7-4 4-6-7-6 7-4-4 6-7z']],
  banana: [[yellow, 'M27 6h7l2 18q6 22 22 20-10 12-23-6 2 16-6 18-7-6-4-18Q12 54 2 45q17-1 22-21z'], [brown, box(27, 4, 7, 6)]],
  camera: [[steel, box(25, 38, 8, 19)], [yellow, box(7, 10, 42, 30)], [dark, disc(22, 25, 9)], [white, 'M46 3l3 9 9 3-9 3-3 9-3-9-9-3 9-3z']],
  goose: [[line, 'M20 48l-6 8M29 48l6 8'], [orange, 'M45 7l13-2-9 8 9 5-13 1z'], [white, 'M2 28q14 6 29 2 3-6 1-14-1-11 8-11 10 2 5 14-3 4-1 12 2 19-20 19Q6 48 2 28z'], [line, 'M37 9l6 3M14 38q8 6 17 0']],
};
