import { link, slider } from '../../shared/controls';
import { html } from '../../shared/dom';
import type { Explorer } from '../explorer';
import type { Part } from './part';

/** Walks through the steps of Relational Concept Analysis. */
export function stepSlider(explorer: Explorer): Part {
  const range = slider('RCA step', { min: 0, max: 0, value: 0 }, (step) => explorer.changeScope({ step }));
  const shown = html('output');
  const done = link('Done', () => explorer.changeScope({ step: undefined }), {
    title: 'Show the last step, without marks',
  });
  const element = html('div', { class: 'steps' }, html('span', { class: 'muted' }, 'Step'), range, shown, done);
  return {
    element,
    update({ scope: chosen }, { scope, lastStep, addedCount }) {
      element.hidden = lastStep === 0;
      done.hidden = chosen.step === undefined;
      range.max = String(lastStep);
      range.valueAsNumber = chosen.step ?? scope.step;
      const added = addedCount === undefined ? '' : ` · +${addedCount.toLocaleString('en')}`;
      shown.textContent = `${scope.step}/${lastStep}${added}`;
      range.setAttribute('aria-valuetext', `${scope.step} of ${lastStep}${added && `, which adds ${addedCount}`}`);
    },
  };
}
