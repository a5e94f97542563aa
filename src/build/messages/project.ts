import type { Project } from './doors.ts';
import { findingsOfFile, languagesOf, renameStrays, strayFiles } from './po-files.ts';
import { updatedFile, updateDoor, type Findings } from './po-files.ts';
import { survey, type Surveyed } from './survey.ts';

/** A language that any catalogue of a project has, every one needs. */
function filesIn(root: string, catalogues: Surveyed[], added: string[] = []): [Surveyed, string][] {
  const languages = new Set([...catalogues.flatMap((one) => languagesOf(root, one)), ...added]);
  return catalogues.flatMap((catalogue) =>
    [...languages]
      .filter((language) => language !== catalogue.first)
      .sort()
      .map((language): [Surveyed, string] => [catalogue, language]),
  );
}

/** Everything that is wrong with a project's messages and their translations. */
export function checkMessages(project: Project): Findings {
  const { root } = project;
  const { catalogues, faults } = survey(project);
  const strays = catalogues
    .flatMap((catalogue) => strayFiles(root, catalogue))
    .map(({ file, fault }) => `${file} ${fault}`);
  const ofFiles = filesIn(root, catalogues).map((file) => findingsOfFile(root, ...file));
  return {
    faults: [...faults, ...strays, ...ofFiles.flatMap(({ faults }) => faults)],
    gaps: ofFiles.flatMap(({ gaps }) => gaps),
  };
}

/**
 * Brings every `.po` file into step with the code, or none if one cannot be read. It gives what each
 * language has left to translate, and what is wrong with the code's own messages.
 */
export function updateMessages(
  project: Project,
  added: string[] = [],
): { left: Map<string, number>; faults: string[] } {
  const { root } = project;
  const { catalogues, faults } = survey(project);
  for (const catalogue of catalogues) renameStrays(root, catalogue);
  const updates = filesIn(root, catalogues, added).map((file) => updatedFile(root, ...file));
  const left = new Map<string, number>();
  for (const { language, untranslated, write } of updates) {
    write();
    left.set(language, (left.get(language) ?? 0) + untranslated);
  }
  for (const catalogue of catalogues) updateDoor(root, catalogue);
  return { left, faults };
}
