import { faultsOfFile, languagesOf, updateDoor, updateFile } from './po-files.ts';
import { survey, type Project, type Surveyed } from './survey.ts';

/** A language that any catalogue of a project has, every one needs. */
function languagesIn(root: string, catalogues: Surveyed[], added: string[] = []): string[] {
  return [...new Set([...catalogues.flatMap((one) => languagesOf(root, one)), ...added])].sort();
}

/** Everything that is wrong with a project's messages and their translations. */
export function checkMessages(project: Project): string[] {
  const { catalogues, faults } = survey(project);
  const languages = languagesIn(project.root, catalogues);
  const ofFiles = catalogues.flatMap((catalogue) =>
    languages
      .filter((language) => language !== catalogue.first)
      .flatMap((language) => faultsOfFile(project.root, catalogue, language)),
  );
  return [...faults, ...ofFiles];
}

/** Brings every `.po` file into step with the code. It gives what each language has left to translate. */
export function updateMessages(project: Project, added: string[] = []): Map<string, number> {
  const { catalogues } = survey(project);
  const left = new Map(
    languagesIn(project.root, catalogues, added).map((language) => [language, 0]),
  );
  for (const catalogue of catalogues) {
    for (const [language, count] of left) {
      if (language === catalogue.first) continue;
      left.set(language, count + updateFile(project.root, catalogue, language));
    }
    updateDoor(project.root, catalogue);
  }
  return left;
}
