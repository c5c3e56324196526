/** The page that opens a folder. `paths` are VS Code's development flags, such as `extensionDevelopmentPath`. */
export function editorAddress(host: string, folder: string, paths: Record<string, string> = {}): string {
  const flags = Object.entries(paths).map(([flag, path]) => [flag, `vscode-remote://${host}${encodeURI(path)}`]);
  const place = folder.endsWith('.code-workspace') ? 'workspace' : 'folder';
  const query = {
    [place]: folder,
    ...(flags.length ? { payload: JSON.stringify([...flags, ['skipWelcome', 'true']]) } : {}),
  };
  return `http://${host}/?${new URLSearchParams(query)}`;
}
