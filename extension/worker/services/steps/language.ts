import { type Completion, completionsAt } from '../../../../shared/methods/step/authoring/language/completion';
import { type Hover, hoverAt } from '../../../../shared/methods/step/authoring/language/hover';
import {
  definitionAt,
  type Place,
  referencesAt,
  stepNameAt,
} from '../../../../shared/methods/step/authoring/language/navigation';
import { type OutlineNode, outlineOf } from '../../../../shared/methods/step/authoring/language/outline';
import type { Span } from '../../../../shared/document/model';
import { POSIX_SHELL } from '../../../node/process/run-command';
import type { DocumentRef } from '../../messages';
import type { Service, Session } from '../../session';
import { type At, stepPlanIn } from './choose';

export const languageServices = {
  stepOutline(session: Session, document: DocumentRef): OutlineNode[] {
    const context = stepPlanIn(session, document);
    return context ? outlineOf(context) : [];
  },

  stepCompletions(session: Session, { document, offset, trigger }: At & { trigger?: string }): Completion[] {
    const context = stepPlanIn(session, document);
    return context ? completionsAt(context, offset, trigger) : [];
  },

  stepHover(session: Session, { document, offset }: At): Hover | undefined {
    const context = stepPlanIn(session, document);
    return context && hoverAt(context, offset, POSIX_SHELL);
  },

  stepDefinition(session: Session, { document, offset }: At): Place | undefined {
    const context = stepPlanIn(session, document);
    return context && definitionAt(context, offset);
  },

  stepReferences(session: Session, { document, offset }: At): Place[] {
    const context = stepPlanIn(session, document);
    return context ? referencesAt(context, offset) : [];
  },

  stepIdAt(session: Session, { document, offset }: At): Span | undefined {
    const context = stepPlanIn(session, document);
    const named = context && stepNameAt(context, offset);
    return named?.form === 'id' ? named.span : undefined;
  },
} satisfies Record<string, Service>;
