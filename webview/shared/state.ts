import { vscode } from './vscode';

export interface PersistedState<State> {
  readonly value: Readonly<State>;
  update(changes: Partial<State>): void;
}

/** The view's one piece of state that outlives its page. It must survive JSON. */
export function persistedState<State extends object>(initial: State): PersistedState<State> {
  const state = {
    value: { ...initial, ...vscode.getState() },
    update(changes: Partial<State>): void {
      state.value = vscode.setState({ ...state.value, ...changes });
    },
  };
  return state;
}
