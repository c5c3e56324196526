function rounded(value: number): string {
  return value > 0.995 && value < 1 ? '>0.99' : value < 0.005 ? '<0.01' : value.toFixed(2);
}

/** "0.75", or "0.71 to 0.75". A value short of 1 or above 0 is never rounded to it. */
export function boundsText({ low, high }: { low: number; high: number }): string {
  return rounded(low) === rounded(high) ? rounded(low) : `${rounded(low)} to ${rounded(high)}`;
}
