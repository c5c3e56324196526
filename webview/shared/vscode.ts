/** A page may acquire this only once. */
export const vscode = acquireVsCodeApi<object>();

export const isInSideBar = document.body.dataset.placement === 'side-bar';
