/** What people bring along from programming languages and other tools, and what PlantUML wants instead. */
const HABITS: [RegExp, string][] = [
  [/\s'[^']*$/, 'A comment needs a line of its own.'],
  [/(?:^|\s)(?:\/\/|#\s)/, "A comment starts with ' and needs a line of its own."],
  [/;$/, 'No semicolon ends a statement.'],
  [
    /^(?:public|private|protected|final|sealed|export|data) (?:abstract |class |interface |enum )/,
    'Leave out the first word.',
  ],
  [/^(?:abstract )?class \w+ ?: ?\w/, 'Name a parent with "extends".'],
  [/^(?:abstract )?(?:class|interface|entity|enum) \w+ as \w/, 'Put the name that is shown in quotes.'],
  [/^\w+(?: :|: ?)[^\s:/]/, 'The colon before a member needs a space on each side.'],
  [/^\w+ '?[\d*][\d.*]*'? \S*--|--\S* '?[\d*][\d.*]*'? \w/, 'A multiplicity goes in double quotes.'],
];

/** A sentence, after a space, on why PlantUML can't read a line; nothing if the cause is not a common one. */
export function habitIn(text: string): string {
  const advice = HABITS.find(([habit]) => habit.test(text.slice(0, 200)))?.[1];
  return advice ? ` ${advice}` : '';
}
