import { Batch } from '../../shared/engine/batch';
import type { CheckInput } from '../../shared/engine/examine';
import type { Project } from '../node/project';

/** For one pass over the files of a workspace, whose folders are projects of their own. */
export class Batches {
  private readonly byProject = new Map<Project, Batch>();

  inputFor(project: Project, file: string, text: string): CheckInput {
    const batch = this.byProject.get(project) ?? new Batch();
    this.byProject.set(project, batch);
    return { ...project.inputFor(file, text), batch };
  }
}
