import type { Move } from '../../src/protocol/lattice';
import type { Canvas } from './canvas/canvas';
import type { Session } from './session';

/** Shows the result of a move. After an edit, the camera stays where it is. */
export function aimCamera(canvas: Canvas, move: Move, { selected, drawing }: Session): void {
  const { isNeighbourhood } = drawing!;
  if (move.kind === 'open') {
    if (!isNeighbourhood || !canvas.shrinkIntoSight()) canvas.bringIntoSight(move.key, { children: true });
  } else if (move.kind === 'start' || move.kind === 'show') {
    if (move.kind === 'start' || isNeighbourhood) canvas.frame();
    if (selected !== undefined) canvas.bringIntoSight(selected, { readable: true });
  } else if (move.kind === 'open-all' || (move.kind === 'arrange' && selected === undefined)) canvas.frame();
}
