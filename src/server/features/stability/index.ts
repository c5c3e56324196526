import { nextQuestion } from '../../../fca/implications/exploration';
import { rankFindings, stabilityAt } from '../../../fca/stability/report';
import { Stability } from '../../../fca/stability/stability';
import { changeRequest, findingsRequest, implicationRequest, stabilityRequest } from '../../../protocol/stability';
import { InputError } from '../../../support/input-error';
import { versionedEdit } from '../../versioned-edit';
import { handle } from '../../worker/handler';
import { checkChange, resolveAccepted } from './accepted';
import { keyOf, openFindings, presenter } from './findings';
import { sessionFor } from './session';

/** Each answer is followed by a new lattice. Past this size, bounds rank the questions far sooner. */
const MOST_CONCEPTS = 50_000;
const MOST_DIAGNOSTICS = 1000;
const MOST_QUESTIONS = 100;
const MOST_EXAMPLES = 3;

export const handlers = [
  handle(findingsRequest, ({ uri, accepted }, { workspace }) => {
    const { taxonomy } = sessionFor(workspace, { uri, part: 0 });
    const open = openFindings(taxonomy, taxonomy.findings, accepted);
    return open.slice(0, MOST_DIAGNOSTICS).map(presenter(workspace, taxonomy));
  }),

  handle(stabilityRequest, ({ decisions, watch, ...ref }, { workspace, monitor }) => {
    const session = sessionFor(workspace, ref);
    const { taxonomy, outline } = session;
    const stability = (session.stability ??= new Stability(taxonomy.context, { budget: MOST_CONCEPTS, monitor }));
    session.ranked ??= rankFindings(taxonomy.findings, stability, monitor);
    const open = openFindings(taxonomy, session.ranked, decisions.findings);
    const present = presenter(workspace, taxonomy);
    const questions = open
      .slice(0, MOST_QUESTIONS)
      .map((finding) => ({ ...present(finding), key: keyOf(taxonomy, finding), stability: finding.stability }));
    const watched = watch.map(({ side, names }) => {
      const indices = names.map((name) => outline.names[side].indexOf(name)).filter((index) => index >= 0);
      return indices.map((index) => stabilityAt(stability, side, index)).sort((a, b) => b.low - a.low)[0] ?? null;
    });
    return { ...outline, questions, open: open.length, accepted: taxonomy.findings.length - open.length, watched };
  }),

  handle(implicationRequest, ({ decisions, ...ref }, { workspace, monitor }) => {
    const { taxonomy, outline } = sessionFor(workspace, ref);
    const { context } = taxonomy;
    const { holding, lapsed } = resolveAccepted(context, decisions.implications);
    const next = nextQuestion(context, holding, monitor);
    if (!next) return { ...outline, lapsed };
    const examples = context.extentOf(next.premise).subarray(0, MOST_EXAMPLES);
    const question = { ...next, examples: Array.from(examples, (object) => context.objects[object]!) };
    return { ...outline, question, lapsed };
  }),

  handle(changeRequest, ({ decisions, revision, change, refuting, ...ref }, { workspace }) => {
    const { taxonomy, outline } = sessionFor(workspace, ref);
    if (outline.revision !== revision) throw new InputError('The file has changed since this question was asked.');
    if (!taxonomy.edit) throw new InputError('This kind of file is not edited from here.');
    const { context } = taxonomy;
    checkChange(context, change, resolveAccepted(context, decisions.implications).holding, refuting);
    return versionedEdit(workspace, taxonomy.edit(change));
  }),
];
