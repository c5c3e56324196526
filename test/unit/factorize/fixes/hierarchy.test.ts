import assert from 'node:assert/strict';
import { fixesFor, study, uml } from './support';

describe('pull up', () => {
  const SHAPES = uml`
    abstract class Shape<T> {
      origin : Point
    }
    class Circle extends Shape {
      -color : Color
      radius : float
    }
    class Square extends Shape {
      -color : Color
      side : float
    }`;

  it('moves the feature, and says that the parent gains it', () => {
    const [{ title, after, preserving }] = fixesFor(SHAPES, 'pull-up');
    assert.equal(
      after,
      uml`
        abstract class Shape<T> {
          origin : Point
          #color : Color
        }
        class Circle extends Shape {
          radius : float
        }
        class Square extends Shape {
          side : float
        }`,
    );
    assert.deepEqual([title, preserving], ['Pull up color into Shape (Shape gains color)', false]);
  });

  it("is disabled if the feature's type is a parameter of each subclass", () => {
    const [{ disabled }] = fixesFor(SHAPES.replaceAll(' extends', '<Color> extends'), 'pull-up');
    assert.match(disabled, /would mean something else/);
  });
});

describe('remove a redundant feature', () => {
  const PARTIES = uml`
    class Party {
      name : String
    }
    class Customer extends Party {
      name : String
      points : int
    }
    Party --> "1" Address : home
    Customer --> "1" Address : home`;

  it('removes an attribute, or a role', () => {
    const { suggestions, fixesOf } = study(PARTIES);
    const fixes = suggestions
      .flatMap((each) => fixesOf(each))
      .map(({ title, after, preserving }) => [title, [after, preserving]]);
    assert.deepEqual(Object.fromEntries(fixes), {
      'Remove name from Customer': [PARTIES.replace('  name : String\n  points', '  points'), true],
      'Remove home from Customer': [PARTIES.replace('Customer --> "1" Address : home\n', ''), true],
    });
  });

  it('removes each repeat in a class', () => {
    const twice = PARTIES.replace('@enduml', 'Customer --> "1" Address : home\n@enduml');
    const { suggestions, fixesOf } = study(twice);
    const [{ after }] = fixesOf(suggestions.find(({ message }) => message.includes('inherits home')));
    assert.doesNotMatch(after, /Customer -->/);
  });

  it('is disabled in an inheritance cycle', () => {
    const [{ disabled }] = fixesFor(
      PARTIES.replace('@enduml', 'Agent <|-- Party\nActor <|-- Agent\nAgent <|-- Actor\n@enduml'),
      'redundant-feature',
    );
    assert.match(disabled, /inherits from itself/);
  });
});
