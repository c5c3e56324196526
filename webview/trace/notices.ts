import type { Grid, MatrixAnswer, PairIds } from '../../src/protocol/trace';
import { countOf } from '../../src/support/wording';
import { describeLoss, type Side } from '../../src/trace/link';
import { button, link } from '../shared/controls';
import { type Child, html } from '../shared/dom';
import { runCommand } from '../shared/editor';
import { emptyState, notice } from '../shared/states';

const MOST_LISTED = 200;

function listNotice(name: string, summary: string, items: Child[]): HTMLElement | false {
  const listed = [
    ...items.slice(0, MOST_LISTED),
    ...(items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : []),
  ];
  const wasOpen = document.querySelector(`details.${name}[open]`) !== null;
  const list = html(
    'ul',
    {},
    listed.map((item) => html('li', {}, item)),
  );
  return (
    items.length > 0 &&
    notice('warning', html('details', { class: name, open: wasOpen }, html('summary', {}, summary), list))
  );
}

export function noticesOf(
  { errors, skipped, gold }: MatrixAnswer,
  grid: Grid,
  onRemove: (link: PairIds) => void,
): Child {
  const broken = grid.broken.map((lost) => [
    `${lost.document} → ${lost.module}: ${describeLoss(lost)}. `,
    link('Remove', () => onRemove(lost), { 'aria-label': `Remove the link from ${lost.document} to ${lost.module}` }),
  ]);
  const isCutShort = grid.floor !== undefined && grid.floor > grid.threshold;
  return [
    errors.map((message) => notice('error', message)),
    listNotice('broken', `${countOf(broken.length, 'confirmed link is', 'confirmed links are')} broken`, broken),
    listNotice(
      'skipped',
      `${countOf(skipped.length, 'file was', 'files were')} skipped`,
      skipped.map(({ file, reason }) => `${file}: ${reason}`),
    ),
    Boolean(gold?.unmatched) &&
      notice(
        'warning',
        `${countOf(gold!.unmatched, 'true link')} of the gold file could not be matched to a process and a module.`,
      ),
    isCutShort &&
      notice(
        'warning',
        `Too many pairs reach ${grid.threshold} to show them all. Only the best, from ${grid.floor}, are shown and counted.`,
      ),
  ];
}

/** Says what was looked for, and offers the setting. */
export function nothingFound(side: Side, { searched }: MatrixAnswer): HTMLElement {
  const [title, setting] = side === 'document' ? ['No process documents found', 'docs'] : ['No code found', 'code'];
  const openSetting = (): void =>
    void runCommand('workbench.action.openWorkspaceSettings', { query: `classlift.trace.${setting}` });
  return emptyState(
    title,
    [
      'ClassLift looked for these, outside what .gitignore lists:',
      searched[side].map((pattern) => html('code', { class: 'pattern' }, pattern)),
    ],
    button('Change the setting', openSetting, { appearance: 'primary' }),
  );
}
