/**
 * What a player does not need in order to make a first move. That move has it all fetched, so that
 * it is here if the server goes away.
 */
import '../audience/own-result.ts';
import '../audience/watching.ts';
import '../menu/menu.ts';
import '../results/champion.ts';
import '../results/hand-results.ts';
import './hand-board.ts';
