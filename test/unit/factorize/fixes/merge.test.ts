import assert from 'node:assert/strict';
import { fixesFor, fixTitled, uml } from './support';

describe('merge classes', () => {
  const BUYERS = uml`
    class Client {
      name : String
      email : String
    }
    class Customer {
      name : String
      email : String
    }
    class Order {
      payer : Client
    }
    Client --> Address : home
    Customer --> Address : home
    Order --> Client : buyer`;

  it('keeps one, and redirects what named the other', () => {
    const { title, after, preserving } = fixTitled(/^Merge into Customer/, BUYERS, 'merged-classes');
    assert.equal(
      after,
      uml`
        class Customer {
          name : String
          email : String
        }
        class Order {
          payer : Customer
        }
        Customer --> Address : home
        Order --> Customer : buyer`,
    );
    assert.deepEqual([title, preserving], ['Merge into Customer (removes Client)', false]);
  });

  it('may instead make one the parent, where the names say which', () => {
    const titles = (text) => fixesFor(text, 'merged-classes').map(({ title }) => title);
    assert.equal(titles(BUYERS.replaceAll('Client', 'KeyCustomer'))[2], 'Make Customer the parent of KeyCustomer');
    assert.equal(titles(BUYERS)[2], 'Extract superclass Base');
  });

  it('is disabled while one is half-typed', () => {
    const text = BUYERS.replace('@enduml', 'Customer -->\n@enduml');
    assert.ok(fixesFor(text, 'merged-classes').every(({ disabled }) => disabled));
  });
});

describe('merge associations', () => {
  const LINK = 'Order --> "1" Customer : buyer\n';
  const TWICE = `@startuml\nclass Order\nclass Customer\n${LINK}${LINK}@enduml\n`;

  it('keeps the first', () => {
    const [{ after, preserving }] = fixesFor(TWICE, 'merged-associations');
    assert.deepEqual([after, preserving], [TWICE.replace(LINK, ''), false]);
  });

  it('is disabled where a macro draws them', () => {
    const text = TWICE.replace(LINK + LINK, `!procedure $links()\n${LINK}${LINK}!endprocedure\n$links()\n`);
    assert.match(fixesFor(text, 'merged-associations')[0].disabled, /macro|procedure/);
  });
});
