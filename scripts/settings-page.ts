import { flagName, type Option, type OptionGroup, settingName } from '../src/options/option';

const INTRODUCTION = `# Settings

<!-- Written by \`npm run build\` from src/options. -->

Each option is a VS Code setting and a flag of the commands that use it. Settings may differ by workspace folder.
The CLI reads the project's \`.vscode/settings.json\`, so CI and the editor agree; a flag overrides it. A switch has a
\`--no-\` form, and the flag of a list may be repeated.

ClassLift also reads \`plantuml.includepaths\` and \`plantuml.diagramsRoot\`, the settings of \`jebbs.plantuml\`, whether or
not that extension is installed.
`;

const code = (value: unknown): string => `\`${JSON.stringify(value)}\``;

function row(group: OptionGroup, key: string, option: Option): string {
  const choices = option.type === 'string' && option.choices ? ` One of ${option.choices.map(code).join(', ')}.` : '';
  const cells = [
    `\`${settingName(group, key)}\``,
    `\`${flagName(key)}\``,
    code(option.default),
    option.description + choices,
  ];
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
}

export function settingsPage(groups: OptionGroup[]): string {
  const sections = groups.map((group) => {
    const rows = Object.entries(group.options).map(([key, option]) => row(group, key, option));
    return `\n## ${group.title}\n\n| Setting | Flag | Default | Meaning |\n| --- | --- | --- | --- |\n${rows.join('')}`;
  });
  return INTRODUCTION + sections.join('');
}
