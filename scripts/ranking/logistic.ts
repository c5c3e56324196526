const NEWTON_STEPS = 8;
/** Keeps the weight of a rare signal from running off. */
const RIDGE = 0.3;

export interface Example {
  values: number[];
  isPositive: boolean;
  weight: number;
}

/** Gauss-Jordan elimination, without pivoting as the matrix is positive definite. Each row ends in its right side. */
function solve(rows: number[][]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at]! / pivot[at]!;
      pivot.forEach((value, column) => (row[column]! -= factor * value));
    }
  }
  return rows.map((row, at) => row.at(-1)! / row[at]!);
}

export function fitLogistic(examples: readonly Example[]): number[] {
  let weights = examples[0]!.values.map(() => 0);
  const size = weights.length;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const system = weights.map((weight, i) => [...weights.map((_, j) => (i === j ? RIDGE : 0)), -RIDGE * weight]);
    for (const { values, isPositive, weight } of examples) {
      const chance = 1 / (1 + Math.exp(-values.reduce((sum, value, i) => sum + value * weights[i]!, 0)));
      for (const [i, row] of system.entries()) {
        for (let j = 0; j < size; j++) row[j]! += weight * chance * (1 - chance) * values[i]! * values[j]!;
        row[size]! += weight * (+isPositive - chance) * values[i]!;
      }
    }
    weights = solve(system).map((change, i) => weights[i]! + change);
  }
  return weights;
}
