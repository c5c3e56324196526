import assert from 'node:assert/strict';
import { loadNouns } from '../../../src/workspace/nouns';
import { allOf } from './support';

function namesOver(classes: string, shared = 'alpha; beta', rest = '') {
  const declared = classes.split(' ').map((name, at) => `class ${name} { ${shared}; own${at} }`);
  return allOf([...declared, rest].join('\n')).find(({ kind }) => kind === 'new-superclass').names;
}

describe('the name of a new class', () => {
  const CASES = [
    ['Event', 'StartEvent EndEvent'],
    ['CableInfo', 'TapeCableInfo NeutralCableInfo'],
    ['Depot', 'DepotWeb DepotLocal'],
    ['MotorVehicle', 'Car Truck'],
    ['Person', 'Teacher Student'],
    ['Animal', 'Dog Cat'],
    ['Shape', 'Circle Rectangle Triangle'],
    ['KundeOrLieferant', 'Kunde Lieferant'],
    ['AddOnOrPlan', 'AddOn Plan'],
    ['AbstractEvent', 'StartEvent EndEvent', undefined, 'class "log:Event" as E'],
    ['BazOrFoo', 'Foo Baz', 'size; push(); clear()'],
    ['供給者Or顧客', '顧客 供給者', '名前; 住所'],
    ['HealthProfessional', 'Doctor Nurse'],
    ['Party', 'Person Company'],
    ['NamedElement', 'Pilot Kettle', 'name'],
    ['Drawable', 'Foo Baz', 'draw()'],
    ['BaseEntity', 'Invoice Kettle', 'id; createdAt; updatedAt'],
    ['BaseEntity', 'Invoice Kettle', 'create_time; update_time'],
    ['NamedElement', 'Pilot Kettle', 'getName()'],
    ['TypedElement', 'Argument Variable', 'type'],
    ['Stoppable', 'Foo Baz', 'stop()'],
    ['Movable', 'Foo Baz', 'move()'],
    ['BazOrFoo', 'Foo Baz', 'boire(); dire()'],
    ['AlphaElement', 'FooCard BazCard Qux Zed Wob Nim Pok', 'alpha'],
    ['log_entry', 'audit_log_entry error_log_entry'],
    ['XMLReader', 'FastXMLReader SafeXMLReader'],
    ['IRepository', 'IUserRepository IOrderRepository'],
    ['AbstractEvent', 'StartEvent EndEvent', undefined, 'class Event'],
    ['AbstractEvent', 'StartEvent EndEvent', undefined, 'class Log { last : Event }'],
    ['AbstractEvent', 'StartEvent EndEvent', undefined, 'class Log { add(all : List<Event>) }'],
    ['AbstractEvent', 'StartEvent EndEvent', undefined, 'class event.Log'],
  ];
  for (const [expected, classes, shared, rest] of CASES) {
    it(`is ${expected} over ${classes}${rest ? `, given ${rest}` : ''}`, () =>
      assert.equal(namesOver(classes, shared, rest)[0], expected));
  }

  it('comes from what the diagram shows, not from an alias', () => {
    const model = 'class "io::FileReader<T>" as C_1 { a; b; c }; class "io::PipeReader" as C_2 { a; b; d }';
    assert.match(
      allOf(model)[0].message,
      /^io::FileReader.* and io::PipeReader share a and b\. Extract superclass Reader\?$/,
    );
  });

  it('takes no article from them', () => {
    const model = 'class "The Car" as C { a; b; c }; class "The Truck" as T { a; b; d }';
    assert.equal(allOf(model)[0].names[0], 'MotorVehicle');
  });

  it('has Abstract after initials, but before a word that most classes start with', () => {
    const nameWith = (prefix: string) => {
      const others = 'Reader File Line Level Sink Tag'.split(' ').map((word) => `class ${prefix}${word}`);
      return namesOver(`${prefix}FastReader ${prefix}SafeReader`, undefined, others.join('\n'))[0];
    };
    assert.deepEqual(['XML', 'Audit'].map(nameWith), ['XMLAbstractReader', 'AbstractAuditReader']);
  });

  it('is an identifier in any script', () => {
    for (const name of namesOver('顧客 供給者', '名前; 住所')) assert.match(name, /^\p{L}[\p{L}\p{N}_]*$/u);
  });
});

describe('the noun table', () => {
  it('gives what a word is a kind of', () => {
    assert.deepEqual(
      loadNouns()
        .lineages('truck')[0]
        .slice(0, 2)
        .map(({ word }) => word),
      ['truck', 'motor_vehicle'],
    );
  });

  it('finds words at both ends, and no others', () => {
    const isKnown = (word) => loadNouns().lineages(word).length > 0;
    assert.deepEqual(['aardvark', 'zymurgy', 'truc', 'zzzz', ''].map(isKnown), [true, true, false, false, false]);
  });
});
