import { type Command, InvalidArgumentError } from 'commander';
import { flagName, type Option, type OptionGroup, unmetExpectation } from '../options/option';

/** A commander parser that holds a flag to what the option takes. */
export function parserFor(option: Option): (text: string, previous?: unknown) => unknown {
  return (text, previous = []) => {
    const isNumeric = option.type === 'integer' || option.type === 'number';
    const value = option.type === 'list' ? [...(previous as string[]), text] : isNumeric ? Number(text || NaN) : text;
    const expected = unmetExpectation(option, value);
    if (expected) throw new InvalidArgumentError(`It must be ${expected}.`);
    return value;
  };
}

function placeholder(option: Option): string {
  if (option.type === 'string') return option.choices ? 'name' : 'text';
  return option.type === 'list' ? 'text' : 'n';
}

function helpOf(option: Option): string {
  const choices = option.type === 'string' && option.choices ? `${option.choices.join(', ')}; ` : '';
  const note = option.type === 'list' ? 'repeatable' : option.default !== '' && `${choices}default: ${option.default}`;
  return note ? `${option.description} (${note})` : option.description;
}

/** Adds a flag for each option. One that isn't given stays undefined, so that the project's settings apply. */
export function addOptionFlags(command: Command, group: OptionGroup, except: readonly string[] = []): Command {
  for (const [key, option] of Object.entries(group.options)) {
    if (except.includes(key)) continue;
    const flag = flagName(key);
    const help = helpOf(option);
    if (option.type === 'boolean') command.option(flag, help).option(flag.replace('--', '--no-'), `Turns ${flag} off.`);
    else command.option(`${flag} <${placeholder(option)}>`, help, parserFor(option));
  }
  return command;
}
