import { FINDING_SIDES, type Finding } from '../../../fca/stability/adequacy';
import { explain, namesIn } from '../../../fca/stability/taxonomy';
import type { AdequacyFinding } from '../../../protocol/stability';
import type { TaxonomySource } from '../../../workspace/taxonomies';
import type { Workspace } from '../../../workspace/workspace';

const MOST_PLACES = 20;

export const keyOf = ({ context }: TaxonomySource, finding: Finding): string =>
  JSON.stringify([finding.kind, ...namesIn(context, finding)]);

export function openFindings<Each extends Finding>(
  taxonomy: TaxonomySource,
  findings: readonly Each[],
  accepted: readonly string[],
): Each[] {
  const keys = new Set(accepted);
  return findings.filter((finding) => !keys.has(keyOf(taxonomy, finding)));
}

/** Puts findings in words, with their places in the file. */
export function presenter(workspace: Workspace, taxonomy: TaxonomySource): (finding: Finding) => AdequacyFinding {
  const spans = taxonomy.spans();
  return (finding) => {
    const { kind, members } = finding;
    const side = FINDING_SIDES[kind];
    const places = members
      .slice(0, MOST_PLACES)
      .map((member) => spans[side][member] && workspace.locate(spans[side][member]));
    return { kind, side, members, places, ...explain(taxonomy, finding) };
  };
}
