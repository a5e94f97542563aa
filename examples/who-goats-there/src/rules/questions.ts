import { msg } from 'parlour-kit';

/** One is put to the flock each morning, so that nobody has to think how to begin. */
export const QUESTIONS = [
  // Translators: these start the morning’s talk, on the TV and the phones, in two short lines at most.
  msg('Everybody give your most convincing baa.'),
  msg('On three, point at whoever looks too comfortable.'),
  msg('Say in turn whom you would trust with the gate key.'),
  msg('Look at your left-hand neighbour, and say “I am a sheep.”'),
  msg('Who has been the quietest? Let them speak first.'),
  msg('Say in turn whom you picked last night, and why.'),
  msg('Describe the taste of grass. Take your time.'),
  msg('Who here would make the best goat? Explain.'),
  msg('Defend your right-hand neighbour, in one sentence.'),
  msg('On three, point at somebody who is surely a sheep.'),
  msg('Somebody has eaten the farmer’s hat. Where were you?'),
  msg('Hold a straight face for five seconds. Who cracked?'),
  msg('Who has been a little too helpful?'),
  msg('Say in turn whom you would butt, if you were a goat.'),
  msg('Give one reason why you could not possibly be a goat.'),
  msg('Who has changed their mind the most? Ask them why.'),
  msg('There are hoofprints on the shed roof. Any comments?'),
  msg('Swear on your fleece that you have told no lies.'),
  msg('Ask anybody one question. They must answer at once.'),
  msg('Which two players keep agreeing with each other?'),
  msg('Everybody chew thoughtfully. Who is overdoing it?'),
  msg('If you were sheared today, whom should we try next?'),
  msg('Would the sheepdog care to say anything? Would anybody?'),
  msg('Who laughed at the wrong moment?'),
];
