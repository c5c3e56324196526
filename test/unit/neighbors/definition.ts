import fc from 'fast-check';

/** A graph as a list of facts: [node, label] or [subject, predicate, object]. */
export type Fact = string[];

export const smallGraphs = (mostNodes: number, mostEdges: number) =>
  fc.integer({ min: 2, max: mostNodes }).chain((size) => {
    const nodes = [...'abcdefghij'.slice(0, size)];
    const node = fc.constantFrom(...nodes);
    return fc.record({
      nodes: fc.constant(nodes),
      labels: fc.array(fc.tuple(node, fc.constantFrom('L', 'M')), { maxLength: size + 1, size: 'max' }),
      edges: fc.array(fc.tuple(node, fc.constantFrom('p', 'p', 'q'), node), { maxLength: mostEdges, size: 'max' }),
    });
  });

/** Trees with a few more edges: they have hubs and twins, which graphs drawn evenly seldom have. */
export const bushyGraphs = fc
  .record({
    branches: fc.array(fc.tuple(fc.nat(3), fc.constantFrom('p', 'p', 'q'), fc.nat(4)), { minLength: 5, maxLength: 9 }),
    more: smallGraphs(6, 3),
  })
  .map(({ branches, more }) => {
    const nodes = [...'abcdefghij'.slice(0, branches.length + 1)];
    const edges = branches.map(([parent, predicate, turn], index) => {
      const edge = [nodes[parent % (index + 1)], predicate, nodes[index + 1]];
      return turn === 0 ? edge.reverse() : edge;
    });
    return { nodes, labels: more.labels, edges: [...edges, ...more.edges] };
  });

export const tuplesOf = (nodes, arity) =>
  arity === 0 ? [[]] : tuplesOf(nodes, arity - 1).flatMap((tuple) => nodes.map((node) => [...tuple, node]));

const variablesOf = (fact: Fact) => (fact.length === 2 ? [fact[0]] : [fact[0], fact[2]]);

/** Whether some assignment extends `given` and makes each atom a fact, by plain backtracking over the rows left. */
function satisfiable(atoms: Fact[], facts: Fact[], given: Map<string, string>): boolean {
  const fits = (atom, fact, allowed) => {
    const [names, values] = [variablesOf(atom), variablesOf(fact)];
    if (names[0] === names[1] && values[0] !== values[1]) return false;
    return names.every((name, at) => allowed.get(name)?.has(values[at]) ?? true);
  };
  const solve = (rows, allowed) => {
    for (let changed = true; changed;) {
      changed = false;
      rows = rows.map((own, index) => {
        const left = own.filter((fact) => fits(atoms[index], fact, allowed));
        variablesOf(atoms[index]).forEach((name, at) => {
          const values = new Set(left.map((fact) => variablesOf(fact)[at]));
          changed ||= values.size !== allowed.get(name)?.size;
          allowed.set(name, values);
        });
        return left;
      });
      if (rows.some((left) => left.length === 0)) return false;
    }
    const open = [...allowed].find(([, values]) => values.size > 1);
    return !open || [...open[1]].some((value) => solve(rows, new Map(allowed).set(open[0], new Set([value]))));
  };
  return solve(
    atoms.map((atom) => facts.filter((fact) => fact.length === atom.length && fact[1] === atom[1])),
    new Map([...given].map(([name, value]) => [name, new Set([value])])),
  );
}

/** The extension of the conceptual distance between two tuples, from the whole product of the graph with itself. */
export function extensionByProduct({ nodes, labels, edges }, target, other, depth) {
  const pairUp = (facts) =>
    facts.flatMap((a) =>
      facts.filter((b) => a[1] === b[1]).map((b) => a.map((part, at) => (at === 1 ? part : part + b[at]))),
    );
  const roots = target.map((node, place) => node + other[place]);
  const productEdges = pairUp(edges);
  let inner = new Set(roots);
  for (let level = 1; level < (depth || nodes.length ** 2); level++) {
    inner = new Set([
      ...inner,
      ...productEdges
        .map(variablesOf)
        .filter((ends) => ends.some((end) => inner.has(end)))
        .flat(),
    ]);
  }
  const atoms = [...pairUp(labels), ...productEdges].filter((atom) =>
    variablesOf(atom).some((name) => inner.has(name)),
  );
  return tuplesOf(nodes, target.length).filter((tuple) => {
    const given = new Map(nodes.map((node) => [node + node, node]));
    return (
      roots.every(
        (root, place) => (given.get(root) ?? tuple[place]) === tuple[place] && given.set(root, tuple[place]),
      ) && satisfiable(atoms, [...labels, ...edges], given)
    );
  });
}

/** The answers of one of our queries, read from its text alone. Terms must be IRIs without spaces. */
export function answersOf(sparql: string, { nodes, labels, edges }) {
  const [head, ...lines] = sparql
    .replace(/[<>]/g, '')
    .split('\n')
    .slice(0, -1)
    .map((line) => line.trim().split(/[ ()]+/));
  const projected = head.filter((word) => word.startsWith('?'));
  const atoms = lines.filter((words) => words.at(-1) === '.').map(([s, p, o]) => (p === 'a' ? [s, o] : [s, p, o]));
  const equalities = [
    ...lines.filter(([word]) => word === 'VALUES').map((words) => [words[1], words[3]]),
    ...lines.filter(([word]) => word === 'BIND').map((words) => [words[1], words[3]]),
  ];
  return tuplesOf(nodes, projected.length).filter((tuple) => {
    const given = new Map([
      ...nodes.map((node) => [node, node]),
      ...projected.map((name, place) => [name, tuple[place]]),
    ]);
    return (
      equalities.every(([a, b]) => given.get(a) === given.get(b)) && satisfiable(atoms, [...labels, ...edges], given)
    );
  });
}
