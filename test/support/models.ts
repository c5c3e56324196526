/** Two classes that want a superclass. */
export const PARTIES = `@startuml
class Customer {
  name : String
  email : String
  address : Address
  points : int
}
class Supplier {
  name : String
  email : String
  address : Address
  vatNumber : String
}
@enduml
`;

const party = (name: string, own: string) => ({
  name,
  attributes: ['name', 'email', 'address', own].map((attribute) => ({ name: attribute, type: 'String' })),
});

export const PARTIES_JSON = JSON.stringify(
  { classes: [party('Customer', 'points'), party('Supplier', 'vat')] },
  null,
  2,
);

/** A repeatable PlantUML model: a tree of classes whose siblings share some features, with links between them. */
export function generatedModel(classCount: number): string {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  const lines = ['@startuml'];
  for (let index = 0; index < classCount; index++) {
    const family = index >> 3;
    const attributes = new Set([
      ...Array.from({ length: 3 }, () => `shared${family}x${below(6)} : int`),
      ...Array.from({ length: 2 }, () => `common${below(classCount)} : String`),
      `own${index} : Date`,
      ...(index % 64 < 3 ? ['street', 'city', 'postcode', 'country'].map((part) => `${part}${family} : String`) : []),
    ]);
    lines.push(`class Thing${index} {`, ...[...attributes].map((attribute) => `  ${attribute}`), '}');
    if (family > 0) lines.push(`Thing${family} <|-- Thing${index}`);
    lines.push(`Thing${index} --> "*" Thing${below(classCount)} : link${below(classCount)}`);
  }
  return [...lines, '@enduml', ''].join('\n');
}
