/** Between cards side by side. */
export const CARD_GAP = 14;
/** Between long edges that pass a layer side by side. */
export const LANE_GAP = 7;
export const LAYER_GAP = 34;
/** Between parts that no edge joins. */
export const PART_GAP = 24;
