import { msg } from 'parlour-kit';
import { PackEditor } from 'parlour-kit/kit/pack-editor';
import { t } from '../messages.ts';
import { QUESTIONS } from '../sheet.ts';

export default class SparksPacks extends PackEditor {
  protected readonly kind = QUESTIONS;
  protected override readonly messages = t;
  // Translators: a file in miniature. Its first line must have the columns’ names as you translate them.
  protected readonly example = msg(
    'Question,Right answer,Wrong answer 1,Wrong answer 2\nWhere did Gran grow up?,Leeds,Lima,Oslo\nWhat is our cat called?,Biscuit',
  );
}
