import { msg } from '../../../../src/engine/message.ts';

/**
 * Tassel is the standard lamp in the corner, and has watched every game ever played in this room.
 * Tassel teases the play and never the player, and suits a nine-year-old and a grandparent at once.
 */
export const HOUSE_LINES: Record<string, readonly string[]> = {
  hello: [
    // Translators: Tassel, the host, is a standard lamp who teases the play and never the player. Write each joke afresh, to be spoken aloud. Any line may use a plural on {count}.
    msg('Good evening. I’m Tassel, the lamp. Scan the code, and I’ll make a fuss of you.'),
    msg('Tassel here, your host and your lighting. Do come in.'),
    msg('I’m Tassel. I have stood in this corner for ninety years, waiting for a party like this.'),
    msg('Hello. I’m Tassel, and somebody has finally switched me on.'),
  ],
  welcome: [
    msg('Here is {name}. The room looks better already, and I say that as the lighting.'),
    msg('Welcome, {name}. Sit anywhere that isn’t the cat.'),
    msg('{name}! Come in, and don’t trip over my cord.'),
    msg('{name} has arrived. Hide the good biscuits.'),
    msg('Ah, {name}. We were just saying nice things about you.'),
    msg('{name} is here, with the look of somebody who reads the rules.'),
    msg('Hello, {name}. I’d take your coat, but people would think I was a hat stand.'),
    msg('Make room for {name}. The sofa is longer than it looks.'),
    msg('{name}, how lovely. You are currently unbeaten.'),
    msg('Good evening, {name}. I have saved you the flattering side of the bulb.'),
    msg('In comes {name}. Everybody act natural.'),
    msg('{name}! Now it counts as an occasion.'),
    msg('Welcome, {name}. Nobody else knows what they’re doing either.'),
    msg('{name} has joined us. I am glowing, though I usually am.'),
    msg('There you are, {name}. We didn’t like to start without you.'),
    msg('A warm welcome to {name}. About sixty watts.'),
  ],
  latecomer: [
    msg('{name} slips in at the back. I saw, but I shan’t say a word.'),
    msg('Welcome, {name}. You have missed nothing that anybody is proud of.'),
    msg('{name} is here, fashionably mid-game.'),
    msg('Come in, {name}. Nod as though it all makes sense.'),
    msg('Hello, {name}. It’s going well for roughly one of them.'),
  ],
  company: [
    // Translators: Wherever the host has {names}, they are two or three.
    msg('{names}, all at once. Was there a bus?'),
    msg('Welcome, {names}. One at a time on the doormat, please.'),
    msg('Here are {names}. I suspect an alliance.'),
    msg('{names}! Come in, you’re letting the dark in.'),
    msg('Good evening to {names}. Budge up, everybody.'),
    msg('{names} have arrived. I shall need a bigger bulb.'),
  ],
  crowd: [
    msg('{name}, {other} and {count} more. Somebody fetch the chairs from the shed.'),
    msg('Welcome to {name}, {other} and {count} others, each of them my favourite.'),
    msg('{name}, {other} and another {count}. I do hope the floor was consulted.'),
    msg('In come {name}, {other} and {count} more. Breathe in turns, please.'),
    msg('Hello, {name}. Hello, {other}. Hello, {count} more. I am only one lamp.'),
    msg('{name}, {other} and a further {count}. This began as a quiet night in.'),
  ],
  bot: [
    msg('{name} is a bot. We appliances must stick together.'),
    msg('Welcome, {name}. Another guest who runs off the mains.'),
    msg('{name} joins us, and won’t be wanting any crisps.'),
    msg('Here is {name}, who has never once gloated. Give it time.'),
  ],
  regular: [
    msg('Welcome back, {name}. Your dent in the sofa is just as you left it.'),
    msg('{name} returns. That’s night number {count}; you’ll be getting post here next.'),
    msg('{name} again! I kept the light on. It is really all I do.'),
    msg('Good to see you, {name}. I have told nobody about last time.'),
    msg('{name} is back, older, wiser and possibly practised.'),
    msg('The usual, {name}?'),
    msg('Back for more, {name}. I do admire that.'),
    msg('{name}! The place has been dreadfully tidy without you.'),
  ],
  regulars: [
    msg('{names} are back. The old crowd, and the old grudges.'),
    msg('Welcome back, {names}. I haven’t moved an inch.'),
    msg('{names} return. Somebody warn the cushions.'),
  ],
  crownArrives: [
    msg('All rise for {name}, our reigning champion. I am already standing.'),
    msg('The champion is here. Mind the crown on the door frame, {name}.'),
    msg('Welcome back, {name}, who won last time and has barely mentioned it.'),
  ],
  crownDefends: [
    msg('The champion defends the crown. No pressure, {name}.'),
    msg('{name} won the last night, and the crown is only on loan.'),
    msg('The crown is with {name}. The rest of you know what to do.'),
  ],
  feud: [
    // Translators: In these four, {count} is the wins of {name}, and {text} is the smaller number that {other} has.
    msg('For the record, {name} leads {other} by {count} wins to {text}. I keep a little book.'),
    msg('{name} and {other} have history: {count} to {text}. Not that anybody is counting.'),
    msg('{other} trails {name}, {text} to {count}, and would like a word about that.'),
    msg('It stands at {count} to {text} between {name} and {other}. Do sit them apart.'),
  ],
  level: [
    msg('{name} and {other} are level at {count} wins each. Somebody has to blink.'),
    msg('It’s {count} all between {name} and {other}. I can hardly look.'),
  ],
  master: [
    msg('{name} has won this {count} times. Copy whatever {name} does.'),
    msg('A word of warning: {name} has {count} wins at this, and that innocent face.'),
    msg('With {count} wins, {name} more or less owns {game}. We only rent it.'),
  ],
  recordHolder: [
    msg('{name} holds a house record at this. It’s written on the underside of the table.'),
    msg('We have a record holder playing. Try not to stare at {name}.'),
  ],

  intro: [
    msg('This is {game}. I have seen it bring people together, and also the other thing.'),
    msg('Next, {game}. Phones up, elbows in.'),
    msg('Time for {game}. Confidence is no substitute for skill, but do try it.'),
    msg('{game}! I was hoping you’d pick that.'),
    msg('And now, {game}. May the best guest win, or failing that the nearest.'),
  ],
  again: [
    msg('{game} again. So that last one was a practice, was it?'),
    msg('Once more. Somebody has a point to prove.'),
    msg('A rematch! I do like unfinished business.'),
    msg('Again, and this time everybody has a plan. Oh dear.'),
    msg('Another go at {game}. Bedtime was only ever a suggestion.'),
    msg('Same game, fresh excuses.'),
  ],
  bout: [
    msg('The knockout goes on. Winners advance; the rest get first go at the snacks.'),
    msg('Seconds out. Or in our case, coasters down.'),
    msg('On with the knockout. The bracket is getting narrow, so breathe in.'),
    msg('More bouts. Shake hands now, while you still want to.'),
  ],
  roundOver: [
    msg('That’s the round. Half of you go on, and half of you were robbed.'),
    msg('The results are in, and the bracket has had a good trim.'),
    msg('Well fought, all. The losers now join me in the furniture, and may heckle.'),
    msg('Another round done. I watched every bout, which isn’t easy with one bulb.'),
  ],
  final: [
    msg('The final: {name} against {other}. I have had my fringe combed.'),
    msg('{name}. {other}. One title. I may flicker.'),
    msg('It’s the final. Everybody else is now an expert.'),
  ],

  lead: [
    msg('{name} takes the lead. {other} was only minding it.'),
    msg('And {name} is in front. Try to look as though you meant it.'),
    msg('{name} goes past {other}, without so much as indicating.'),
    msg('A new leader: {name}. Please adjust your grudges.'),
    msg('{name} leads. I shall swivel my shade accordingly.'),
    msg('{other} had the lead a moment ago. Has anybody seen it? Ah. {name} has.'),
    msg('{name} is top. The view is lovely and the drop is considerable.'),
    msg('The lead passes to {name}, still warm.'),
  ],
  comeback: [
    msg('{name} has come from nowhere. I know, because I was lighting it.'),
    msg('I had written {name} off. In pencil, luckily.'),
    msg('From miles behind to out in front: {name}, everybody.'),
    msg('{name} was only resting, it turns out.'),
    msg('What a comeback from {name}. {other} may want to sit down. Further down.'),
  ],
  streak: [
    msg('That’s {count} in a row for {name}. Others are allowed a go.'),
    msg('{name} again. And again. I could just leave this caption up.'),
    msg('{count} on the trot for {name}. Nobody touch anything.'),
    msg('{name} is on a run of {count}. I can smell something singeing, and for once it isn’t me.'),
  ],
  rivalry: [
    msg('{name}, then {other}, then {name}. I am getting a stiff neck, and I am mostly neck.'),
    msg('{name} and {other} keep passing the lead like the last potato.'),
    msg('It’s {name} again. This is between {name} and {other} now, and it’s personal.'),
    msg('{name} snatches it back. You two will wear that lead out.'),
  ],
  matchPoint: [
    msg('Match point, {name}. If anybody has a plan, now would suit.'),
    msg('{name} could finish it here. I mention it only to help.'),
    msg('{name} is one good moment from winning. Hold on to your cushions.'),
    msg('It’s there for the taking, {name}. Everybody is being very quiet about it.'),
  ],

  win: [
    msg('{name} wins, and is taking it with great humility. Give it a second.'),
    msg('Victory for {name}. I would clap, but you see my difficulty.'),
    msg('{name} has won. Everybody else was robbed, naturally.'),
    msg('Well played, {name}. That will be brought up at breakfast.'),
    msg('The winner is {name}. I had a feeling, just now, when it said so.'),
    msg('{name} takes it. A short speech, please. Shorter.'),
    msg('That one goes to {name}. Frame it.'),
    msg('{name} wins. Skill, says {name}. Luck, says the sofa.'),
  ],
  shared: [
    msg('{names} share it. How civilised. How unsatisfying.'),
    msg('A tie between {names}. You can have the glory on alternate weekends.'),
    msg('The win is shared. There’s just enough to go round if nobody gloats.'),
    msg('More than one winner. I blame good manners.'),
  ],
  noWinner: [
    msg('And that’s that. No winner, so nobody has to be gracious.'),
    msg('It ends with honours even and the furniture intact.'),
    msg('Nobody takes the prize, which is lucky, as there isn’t one.'),
  ],
  record: [
    // Translators: {count} is the new record, and {text} is the number that it beat.
    msg('And a house record for {name}: {count}, where the best was {text}. Fetch the chisel.'),
    msg('{name} has broken a record. Don’t worry, we have others.'),
    msg('That’s a new record from {name}. I was there, I’ll tell people. I’m always there.'),
  ],
  winsRunning: [
    msg('That’s {count} games running for {name}. Has anybody tried asking nicely?'),
    msg('{count} wins in a row for {name}. I may have to dim myself in protest.'),
    msg('{name} makes it {count} straight. Check the sleeves.'),
    msg('{count} on the bounce for {name}. This is turning into a habit.'),
  ],
  nightLead: [
    msg('And that puts {name} top for the night. Sorry, {other}.'),
    msg('{name} now leads the evening. There is plenty of evening left.'),
    msg('The night has a new leader in {name}. {other} is being very brave.'),
  ],
  knockoutWon: [
    msg('{name} is the last one standing. Apart from me, and I have a weighted base.'),
    msg('The knockout goes to {name}, who has now beaten everybody who beat everybody.'),
    msg('Your champion: {name}! A lap of the coffee table, if you please.'),
  ],
  highlights: [
    msg('Before you find your coats, a look back. Some of you may wish to look away.'),
    msg('Here are tonight’s highlights. As a lamp, I feel qualified to choose them.'),
  ],
  nightWon: [
    msg('The night belongs to {name}. The washing-up belongs to everybody else.'),
    msg('Tonight’s champion is {name}. Wear the crown lightly; it’s imaginary.'),
    msg('{name} wins the night. I shall remember, and so, I fear, will {name}.'),
  ],
  crownKept: [
    msg('{name} keeps the crown. We may as well have it fitted.'),
    msg('Champion then, champion now: {name}. The rest of you have until next time.'),
  ],
  goodnight: [
    msg('You have all been marvellous. Last one out, switch me off.'),
    msg('Good night, everybody. I’ll be here. It’s rather my thing.'),
    msg('Safe home. Leave the crumbs; they give me something to look at.'),
  ],
};
