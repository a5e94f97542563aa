import { expect, test } from 'vitest';
import { t } from '../../components/shell/messages.ts';
import { project } from '../../scripts/catalogues.js';
import { checkMessages } from '../../src/build/messages/project.ts';

test('every message is in every language, with its blanks and plural forms, and none is unused', () => {
  expect(t.languages).toEqual(
    expect.arrayContaining(['en', 'es', 'fr', 'de', 'pt-BR', 'ja', 'ar']),
  );
  expect(checkMessages(project)).toEqual({ faults: [], gaps: [] });
});
